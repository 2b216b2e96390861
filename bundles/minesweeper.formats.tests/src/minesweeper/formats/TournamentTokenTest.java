package minesweeper.formats;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import minesweeper.engine.play.Replay;
import minesweeper.formats.files.TournamentToken;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TournamentTokenTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void theTokenIsBlankedAndTheGameStaysTheSame(int version) throws FormatException {
        byte[] file = Fixtures.rmv(version, true, 0, List.of("nick", "AT", "SECRET"));
        byte[] blanked = TournamentToken.blanked(file, FileFormat.RMV);
        assertArrayEquals(Fixtures.rmv(version, true, 0, List.of("nick", "AT", "      ")), blanked);
        assertEquals(Games.read(file, "rmv"), Games.read(blanked, "rmv"));
        assertTrue(TournamentToken.isIn(file, FileFormat.RMV));
        assertFalse(TournamentToken.isIn(blanked, FileFormat.RMV));
    }

    @Test
    void aTokenInPlaceOfTheNicknameIsBlankedToo() {
        String token = "1_23_" + "0f".repeat(16);
        assertArrayEquals(
                Fixtures.rmv(1, true, 0, List.of(" ".repeat(token.length()))),
                TournamentToken.blanked(Fixtures.rmv(1, true, 0, List.of(token)), FileFormat.RMV));
    }

    @Test
    void aFileWithoutATokenStaysAsItIs() {
        for (Fixtures.Fixture file : Fixtures.all()) {
            FileFormat format = FileFormat.of(Path.of("a." + file.extension())).orElseThrow();
            assertArrayEquals(file.bytes(), TournamentToken.blanked(file.bytes(), format), file.variant());
        }
        assertFalse(TournamentToken.isIn(Fixtures.rmv(2, true, 0, List.of("nick", "AT", "")), FileFormat.RMV));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rawvf", "evf"})
    void aConversionLeavesTheTokenBehind(String extension) throws FormatException {
        Replay game = Games.read(Fixtures.rmv(2, true, 0, List.of("nick", "AT", "SECRET")), "rmv");
        assertFalse(new String(Games.write(game, extension), StandardCharsets.ISO_8859_1).contains("SECRET"));
    }
}

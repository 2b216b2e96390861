package minesweeper.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Set;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.GameId;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.Replay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameIdsTest {
    private static final Replay GAME = Fixtures.replay().withId(new GameId(0xFEDC_BA98_0000_0001L));

    @ParameterizedTest
    @ValueSource(strings = {"evf", "rawvf"})
    void ourFilesCarryTheIdOfAGameThatHasOne(String extension) throws FormatException {
        assertEquals(GAME.id(), Games.roundTrip(GAME, extension).id());
        assertEquals(
                Optional.empty(), Games.roundTrip(Fixtures.replay(), extension).id());
    }

    @ParameterizedTest
    @ValueSource(strings = {"evf", "rawvf"})
    void anotherProgramsFileHasNoId(String extension) throws FormatException {
        String theirs = latin(Games.write(GAME, extension)).replace("Minesweeper Workbench", "Another Program");
        assertEquals(
                Optional.empty(),
                Games.read(theirs.getBytes(StandardCharsets.ISO_8859_1), extension)
                        .id());
    }

    @Test
    void theIdLeavesTheEvfNoteAsReleasedVersionsReadIt() throws FormatException {
        Replay graded = new Replay(GAME.recording(), Dealing.graded(Grade.EVIL), "", null, Set.of(), GAME.id());
        assertTrue(latin(Games.write(graded, "evf")).contains("\0limit=0 pauses= dealing=no-guess;grade=evil\0"));
    }

    private static String latin(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }
}

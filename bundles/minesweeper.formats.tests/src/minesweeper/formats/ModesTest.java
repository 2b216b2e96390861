package minesweeper.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.formats.files.GameFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModesTest {
    private static final int EVF_MODE_LOW_BYTE = 9;

    @TempDir
    Path folder;

    private Path written(Dealing dealing, boolean practice, String name) throws FormatException {
        Recording game = new Recording(
                Minefield.of(3, 1, 0),
                Rules.TOURNAMENT,
                Input.CELL_SIZE,
                List.of(Input.atCell(0, InputKind.KEY_OPEN, 2, 0)));
        Path file = folder.resolve(name);
        GameFiles.write(
                new GameFile.Played(new Replay(game, dealing, "", null, practice)), file, GameFiles.DEFAULT_CHARSET);
        return file;
    }

    private static Dealing dealingOf(Path file) throws FormatException {
        return ((GameFile.Played) GameFiles.read(file, GameFiles.DEFAULT_CHARSET))
                .replay()
                .dealing();
    }

    @ParameterizedTest
    @CsvSource({
        "5,no-guess,REAL",
        "6,no-guess,STRICT",
        "7,safe,STRICT",
        "8,safe,FAIR",
        "9,no-guess,LUCKY",
        "10,safe,LUCKY"
    })
    void metasweepersModesNeedNoTag(byte number, String dealer, Guesses guesses) throws Exception {
        Dealing dealing = new Dealing(dealer).with(guesses);
        Path file = written(dealing, false, "game.evf");
        assertEquals(number, Files.readAllBytes(file)[EVF_MODE_LOW_BYTE]);
        assertEquals(-1, Files.readString(file, StandardCharsets.ISO_8859_1).indexOf("dealing="));
        assertEquals(dealing, dealingOf(file));
    }

    @ParameterizedTest
    @CsvSource({"game.evf,false", "game.evf,true", "game.rawvf,false", "game.rawvf,true"})
    void everyDealingComesBackWithItsGradeAndGuesses(String name, boolean practice) throws FormatException {
        for (Dealing way : List.of(
                Dealing.SAFE,
                Dealing.OPENING,
                Dealing.NO_GUESS,
                Dealing.graded(Grade.EVIL),
                new Dealing("a.plug-in"))) {
            for (Guesses guesses : Guesses.values()) {
                assertEquals(way.with(guesses), dealingOf(written(way.with(guesses), practice, name)));
            }
        }
    }

    @Test
    void anUnknownRuleForGuessesIsRefusedByName() throws Exception {
        Path file = written(Dealing.SAFE.with(Guesses.FAIR), false, "game.rawvf");
        Files.writeString(file, Files.readString(file).replace("Guesses: fair", "Guesses: kind"));
        assertTrue(assertThrows(FormatException.class, () -> dealingOf(file))
                .getMessage()
                .contains("Guesses cannot be \"kind\""));
    }
}

package minesweeper.formats.boards;

import static minesweeper.formats.Games.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import minesweeper.engine.Position;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.OtherForms;
import minesweeper.formats.files.GameFiles;
import org.junit.jupiter.api.Test;

class TathamSaveTest {
    private static String seen(String save) throws FormatException {
        Position position = ((GameFile.Board) GameFiles.parseText(save)).seen().orElseThrow();
        return GameFiles.toText(new GameFile.Puzzle(position))
                .replace('\n', ' ')
                .strip();
    }

    private static String with(String... states) {
        return OtherForms.SAVE.replaceFirst(
                        "(?s)NSTATES.*", "NSTATES :1:%d\nSTATEPOS:1:%<d\n".formatted(states.length + 1))
                + String.join("\n", states);
    }

    @Test
    void movesThatWereUndoneAreNotPlayed() throws FormatException {
        assertEquals("4x3/2 1F1? 112? 001?", seen(OtherForms.SAVE.replace("C0,1", "C1,1")));
        assertEquals("4x3/2 1F?? 112? 001?", seen(OtherForms.SAVE.replace("mf81", "u401")));
        assertEquals("4x3/2 ???? ???? ????", seen(OtherForms.SAVE.replace("STATEPOS:1:4", "STATEPOS:1:1")));
    }

    @Test
    void aGameFromAnIdOrARestartBeginsWithItsFirstCellOpen() throws FormatException {
        assertEquals("4x3/2 ???? 112? 001?", seen(with().replace("PRIVDESC:4:mf81\n", "")));
        assertEquals("4x3/2 ???? 112? 001?", seen(with("MOVE    :4:O0,2", "MOVE    :4:F1,0", "RESTART :8:0,2,mf81")));
    }

    @Test
    void neitherALossNorSolveShowsAMine() throws FormatException {
        assertEquals("4x3/2 1??? 112? 001?", seen(with("MOVE    :4:O0,2", "MOVE    :9:O0,0;O1,0", "SOLVE   :1:S")));
    }

    @Test
    void beforeTheFirstClickThereAreNoMines() throws FormatException {
        assertEquals(
                GameFiles.parseText("4x3/2\n????\n????\n????"),
                GameFiles.parseText(with().replace("8:0,2,mf81", "9:r2,u,03ab")));
    }

    @Test
    void aSaveThatIsCutOrOfAnotherPuzzleIsRefused() {
        assertRefused("ends too early", () -> seen(OtherForms.SAVE.replace("MOVE    :4:O3,0\n", "")));
        assertRefused("Line 11: This line", () -> seen(with("MOVE    :5:O0,2")));
        assertRefused("Line 11: This line", () -> seen(with("MOVE    :4:O4,2")));
        assertRefused("saved game of Net", () -> seen(OtherForms.SAVE.replace("5:Mines", "3:Net")));
    }
}

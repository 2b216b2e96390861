package minesweeper.formats.replays.evf;

import static minesweeper.engine.play.Input.atCell;
import static minesweeper.engine.play.InputKind.KEY_MARK;
import static minesweeper.engine.play.InputKind.KEY_OPEN;
import static minesweeper.engine.play.InputKind.LEFT_DOWN;
import static minesweeper.engine.play.InputKind.LEFT_UP;
import static minesweeper.engine.play.InputKind.MIDDLE_DOWN;
import static minesweeper.engine.play.InputKind.MIDDLE_UP;
import static minesweeper.engine.play.InputKind.RIGHT_DOWN;
import static minesweeper.engine.play.InputKind.TOGGLE_QUESTION_MARKS;
import static minesweeper.formats.Fixtures.MINES;
import static minesweeper.formats.Games.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.formats.Fixtures;
import minesweeper.formats.FormatException;
import minesweeper.formats.Games;
import org.junit.jupiter.api.Test;

class EvfWriterTest {
    private static final Input START = atCell(0, KEY_OPEN, 0, 0);

    @Test
    void aWinIsNeitherOfficialNorFairAndHasNoChecksum() throws FormatException {
        byte[] file = Games.write(Fixtures.replay(), "evf");
        assertEquals(4, file[0]);
        assertEquals(0x80, file[1] & 0xFF);
        assertEquals(0, file[file.length - 2] | file[file.length - 1]);
    }

    @Test
    void onlyAFlagOnAMineEndsAGameWithoutFlags() throws FormatException {
        Input onMine = atCell(0, KEY_MARK, 1, 0);
        assertTrue(claimsNoFlags(START));
        assertTrue(claimsNoFlags(START, atCell(1, KEY_MARK, 0, 0)), "on an open cell");
        assertTrue(claimsNoFlags(START, atCell(1, KEY_MARK, 5, 0)), "on a safe cell");
        assertTrue(claimsNoFlags(onMine, onMine, START), "taken off before the start");
        assertFalse(claimsNoFlags(onMine, START));
        assertFalse(claimsNoFlags(START, onMine, onMine));
    }

    private static boolean claimsNoFlags(Input... inputs) throws FormatException {
        return (Games.write(Games.replay(MINES, Rules.TOURNAMENT, inputs), "evf")[1] & 0x10) != 0;
    }

    @Test
    void aLeftClickChordBecomesAMiddleClickThatIsHeldAsLong() throws FormatException {
        Replay game = Games.replay(
                MINES,
                new Rules(true, true, true, true, Rules.NO_LIMIT),
                START,
                atCell(100, LEFT_DOWN, 0, 0),
                atCell(180, LEFT_UP, 0, 0));
        assertEquals(
                List.of(
                        atCell(0, LEFT_DOWN, 0, 0),
                        atCell(0, LEFT_UP, 0, 0),
                        atCell(100, MIDDLE_DOWN, 0, 0),
                        atCell(180, MIDDLE_UP, 0, 0)),
                Games.roundTrip(game, "evf").recording().inputs());
    }

    @Test
    void aKeysMarkInsideAChordBeforeTheStartStaysCounted() throws FormatException {
        Replay game = Games.replay(
                MINES,
                Rules.TOURNAMENT,
                atCell(0, RIGHT_DOWN, -1, 0),
                atCell(1, KEY_MARK, 1, 0),
                atCell(2, LEFT_DOWN, 0, 0),
                atCell(3, LEFT_UP, 0, 0));
        assertEquals(1, Games.stats(game).clicks().right());
        assertEquals(Games.stats(game), Games.stats(Games.roundTrip(game, "evf")));
    }

    @Test
    void questionMarksAreSetOnlyForAGameThatPlacedOne() throws FormatException {
        Input mark = atCell(1, KEY_MARK, 5, 0);
        assertEquals(0, Games.write(Games.replay(MINES, Rules.CLASSIC, START, mark), "evf")[2]);
        assertEquals((byte) 0x80, Games.write(Games.replay(MINES, Rules.CLASSIC, START, mark, mark), "evf")[2]);
    }

    @Test
    void eachRefusalGivesItsReason() {
        Input mark = atCell(1, KEY_MARK, 5, 0);
        Input toggle = Input.of(1, TOGGLE_QUESTION_MARKS);
        assertRefused("taken back", () -> write(MINES, atCell(0, LEFT_DOWN, 0, 0), atCell(1, RIGHT_DOWN, 0, 0)));
        assertRefused("won by flags", () -> write(MINES, START, atCell(1, KEY_MARK, 1, 0), atCell(2, KEY_MARK, 4, 2)));
        assertRefused("Question marks", () -> write(MINES, START, mark, mark, mark, toggle, mark, mark));
        assertRefused("too large: 256 x 1", () -> write(Minefield.of(256, 1), START));
        assertRefused("49 days", () -> write(MINES, START, mark.at(1L << 32)));
    }

    private static void write(Minefield mines, Input... inputs) throws FormatException {
        Games.write(Games.replay(mines, Rules.CLASSIC, inputs), "evf");
    }
}

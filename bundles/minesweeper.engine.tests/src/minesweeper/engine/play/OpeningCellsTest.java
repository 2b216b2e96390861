package minesweeper.engine.play;

import static minesweeper.engine.play.InputKind.KEY_OPEN;
import static minesweeper.engine.play.InputKind.LEFT_DOWN;
import static minesweeper.engine.play.InputKind.LEFT_UP;
import static minesweeper.engine.play.InputKind.MOVE;
import static minesweeper.engine.play.InputKind.RELEASE_ALL;
import static minesweeper.engine.play.InputKind.RIGHT_DOWN;
import static minesweeper.engine.play.InputKind.RIGHT_UP;
import static minesweeper.engine.play.InputKind.TOGGLE_QUESTION_MARKS;
import static minesweeper.engine.play.Rules.CLASSIC;
import static minesweeper.engine.play.Rules.TOURNAMENT;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import org.junit.jupiter.api.Test;

class OpeningCellsTest {
    private final Table table = new Table(CLASSIC, "*....", ".....", "....*");

    @Test
    void aPressOnlyPushesTheCellIn() {
        assertEquals("#_### ##### #####", table.at(1, 0, LEFT_DOWN).picture());
        assertEquals(Status.FRESH, table.game.status());
        assertTrue(table.game.isPushing());
    }

    @Test
    void thePushedLookFollowsThePointerAndTheReleaseOpensWhatIsUnderIt() {
        assertEquals(
                "##### #_### #####", table.at(1, 0, LEFT_DOWN).at(1, 1, MOVE).picture());
        assertEquals("##### #1### #####", table.at(1, 1, LEFT_UP).picture());
    }

    @Test
    void aReleaseOffTheBoardOpensNothing() {
        assertEquals(
                "##### ##### #####",
                table.at(0, 0, LEFT_DOWN).at(-1, 0, LEFT_UP).picture());
        assertFalse(table.game.isButtonHeld());
    }

    @Test
    void aPixelLeftOfTheBoardIsNotInItsFirstColumn() {
        assertEquals(Game.NO_CELL, table.game.cellAt(new Input(0, MOVE, -1, 3)));
    }

    @Test
    void aZeroOpensItsNeighboursAndSoOn() {
        assertEquals("#1000 11011 0001#", table.click(2, 1).picture());
    }

    @Test
    void aFlagStaysShutInsideAnOpeningAndStopsItsSpread() {
        assertEquals(
                "00F###",
                new Table(TOURNAMENT, ".....*").rightClick(2, 0).click(0, 0).picture());
    }

    @Test
    void rightPressesCycleFlagQuestionMarkUnmarked() {
        assertEquals("F#### ##### #####", table.at(0, 0, RIGHT_DOWN).picture());
        assertEquals("?#### ##### #####", table.at(0, 0, RIGHT_UP, RIGHT_DOWN).picture());
        assertEquals("##### ##### #####", table.at(0, 0, RIGHT_UP, RIGHT_DOWN).picture());
    }

    @Test
    void tournamentRulesHaveNoQuestionMarksUntilTheyAreSwitchedOn() {
        Table strict = new Table(TOURNAMENT, "*..");
        assertEquals("###", strict.rightClick(0, 0).rightClick(0, 0).picture());
        assertEquals(
                "?##",
                strict.at(0, 0, TOGGLE_QUESTION_MARKS)
                        .rightClick(0, 0)
                        .rightClick(0, 0)
                        .picture());
    }

    @Test
    void aFlagCannotBeOpenedButAQuestionMarkCan() {
        assertEquals("#F### ##### #####", table.rightClick(1, 0).click(1, 0).picture());
        assertEquals("#1### ##### #####", table.rightClick(1, 0).click(1, 0).picture());
    }

    @Test
    void theMineCounterGoesBelowZero() {
        assertEquals(
                -1,
                table.rightClick(1, 0).rightClick(2, 0).rightClick(3, 0).game.minesLeft());
    }

    @Test
    void losingTheFocusLetsGoOfTheButtonWithoutAMove() {
        assertEquals(
                "##### ##### #####",
                table.at(1, 0, LEFT_DOWN, RELEASE_ALL, LEFT_UP).picture());
    }

    @Test
    void noMineExistsUntilAClickWouldOpenACell() {
        Game game = new Game(BoardSize.BEGINNER, CLASSIC);
        Input release = Input.atCell(2, LEFT_UP, 3, 1);
        assertEquals(Game.NO_CELL, game.cellNeedingMines(release));
        game.apply(Input.atCell(1, LEFT_DOWN, 3, 1));
        assertEquals(12, game.cellNeedingMines(release));
        assertThrows(IllegalStateException.class, () -> game.apply(release));
    }

    @Test
    void thePositionShowsNumbersAndFlagsButNoMine() {
        byte covered = Position.COVERED;
        Position position = new Table(CLASSIC, "*.*.")
                .click(1, 0)
                .rightClick(3, 0)
                .click(0, 0)
                .game
                .position();
        assertArrayEquals(new byte[] {covered, 2, covered, Position.FLAGGED}, position.values());
    }

    @Test
    void aMillionCellsOpenInOneClick() {
        Game game = new Game(Minefield.of(1000, 1000, 500_500), CLASSIC, Input.CELL_SIZE);
        game.apply(Input.atCell(0, KEY_OPEN, 0, 0));
        assertEquals(999_999, game.safeCellsOpened());
        assertEquals(Status.CLEARED, game.status());
    }

    @Test
    void aGameKnowsItsOwnPositionsWhateverWasPlayedSince() {
        Table table = new Table(Rules.TOURNAMENT, "*.*...");
        Position untouched = table.game.position();
        Position earlier = table.click(1, 0).game.position();
        Game game = table.rightClick(0, 0).click(3, 0).game;
        assertTrue(game.hasShown(earlier));
        assertFalse(game.hasShown(untouched));
        assertFalse(game.hasShown(earlier.with(1, 1)));
        assertFalse(game.hasShown(earlier.with(5, 0)));
        assertFalse(game.hasShown(
                new Table(Rules.TOURNAMENT, "*.*.").click(1, 0).game.position()));
    }
}

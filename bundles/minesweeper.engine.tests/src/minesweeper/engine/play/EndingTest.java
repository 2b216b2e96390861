package minesweeper.engine.play;

import static minesweeper.engine.play.InputKind.KEY_OPEN;
import static minesweeper.engine.play.InputKind.TICK;
import static minesweeper.engine.play.Rules.CLASSIC;
import static minesweeper.engine.play.Rules.TOURNAMENT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import minesweeper.engine.BoardSize;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndingTest {
    private final Table table = new Table(CLASSIC, "*.*.");

    @Test
    void theGameIsWonWhenAllSafeCellsAreOpenAndTheMinesCountAsFlagged() {
        assertEquals(Status.RUNNING, table.click(1, 0).game.status());
        assertEquals(Status.CLEARED, table.click(3, 0).game.status());
        assertEquals(0, table.game.minesLeft());
    }

    @Test
    void classicRulesAlsoGiveAWinForFlaggingEveryMineAndNothingElse() {
        table.click(1, 0).rightClick(3, 0).rightClick(0, 0).rightClick(2, 0);
        assertEquals(Status.RUNNING, table.game.status());
        assertEquals(Status.WON_BY_FLAGS, table.rightClick(3, 0).game.status());
    }

    @Test
    void tournamentRulesDoNot() {
        Table strict =
                new Table(TOURNAMENT, "*.*.").click(1, 0).rightClick(0, 0).rightClick(2, 0);
        assertEquals(Status.RUNNING, strict.game.status());
    }

    @Test
    void flagsAloneCannotWinBeforeACellIsOpen() {
        assertEquals(Status.FRESH, table.rightClick(0, 0).rightClick(2, 0).game.status());
    }

    @Test
    void aMineLosesAndLaterInputsAreIgnored() {
        assertEquals("!2##", table.click(1, 0).click(0, 0).click(3, 0).picture());
        assertEquals(Status.EXPLODED, table.game.status());
        assertEquals(4, table.game.inputs().size());
    }

    @Test
    void timeRunsFromTheFirstOpeningReleaseToTheLastMove() {
        table.rightClick(0, 0).after(5000);
        assertEquals(0, table.game.timeMsAt(9000));
        table.click(1, 0).after(1034).click(3, 0);
        assertEquals(1234, table.game.timeMsAt(99_000));
    }

    @Test
    void whenTheTimeLimitRunsOutTheGameIsLostAtThatMoment() {
        Table timed = new Table(CLASSIC.withTimeLimit(2), "*.*.").click(1, 0);
        assertEquals(Status.RUNNING, timed.after(1899).at(0, 0, TICK).game.status());
        assertEquals("#2##", timed.after(400).at(3, 0, KEY_OPEN).picture());
        assertEquals(Status.TIMED_OUT, timed.game.status());
        assertEquals(2000, timed.game.timeMs());
    }

    @ParameterizedTest
    @CsvSource({"30, 24, 999", "31, 24, 0", "30, 25, 0", "1, 1, 999"})
    void onlyBoardsUpTo30By24HaveATimeLimitByDefault(int width, int height, int seconds) {
        assertEquals(seconds, Rules.defaultTimeLimit(new BoardSize(width, height, 0)));
    }

    @Test
    void fumblingBeforeTheStartIsFreeButFlagsThatStayArePaidFor() {
        Table strict =
                new Table(TOURNAMENT, "*.*.").rightClick(0, 0).rightClick(0, 0).middleClick(1, 0);
        assertEquals(
                new Clicks(1, 1, 0, 2), strict.rightClick(0, 0).click(1, 0).game.clicks());
    }

    @Test
    void onlyTheFirstFlagOnAMineIsEffective() {
        Table strict = new Table(TOURNAMENT, "*.*.").click(1, 0).rightClick(3, 0);
        strict.rightClick(0, 0).rightClick(0, 0).rightClick(0, 0);
        assertEquals(new Clicks(1, 4, 0, 2), strict.game.clicks());
    }

    @Test
    void undoTakesBackEvenTheClickThatLost() {
        Game undone = table.click(1, 0).rightClick(0, 0).click(2, 0).game.undone();
        assertEquals("F2##", Table.picture(undone));
        assertEquals(Status.RUNNING, undone.status());
        assertEquals("#2##", Table.picture(undone.undone()));
        assertFalse(undone.undone().undone().canUndo());
    }
}

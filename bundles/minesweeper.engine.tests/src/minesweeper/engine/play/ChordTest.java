package minesweeper.engine.play;

import static minesweeper.engine.play.InputKind.KEY_MARK;
import static minesweeper.engine.play.InputKind.KEY_OPEN;
import static minesweeper.engine.play.InputKind.LEFT_CHANGE;
import static minesweeper.engine.play.InputKind.LEFT_DOWN;
import static minesweeper.engine.play.InputKind.LEFT_UP;
import static minesweeper.engine.play.InputKind.MIDDLE_DOWN;
import static minesweeper.engine.play.InputKind.MOVE;
import static minesweeper.engine.play.InputKind.RIGHT_DOWN;
import static minesweeper.engine.play.InputKind.RIGHT_UP;
import static minesweeper.engine.play.InputKind.SECOND_DOWN;
import static minesweeper.engine.play.InputKind.SHIFT_LEFT_DOWN;
import static minesweeper.engine.play.Rules.CLASSIC;
import static minesweeper.engine.play.Rules.TOURNAMENT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ChordTest {
    private final Table table = started(CLASSIC);

    private static Table started(Rules rules) {
        return new Table(rules, "*..*", "...*", "...*").click(1, 1);
    }

    @Test
    void bothButtonsPushInTheBlockUnderThePointerExceptItsFlags() {
        table.rightClick(0, 0).at(1, 1, LEFT_DOWN, RIGHT_DOWN);
        assertEquals("F__# _1_# ___#", table.picture());
        assertEquals("F___ #1__ #___", table.at(2, 1, MOVE).picture());
    }

    @Test
    void theMiddleButtonPushesInTheBlockToo() {
        assertEquals("___# _1_# ___#", table.at(1, 1, MIDDLE_DOWN).picture());
    }

    @Test
    void theFirstReleaseChordsAndTheSecondDoesNothing() {
        table.rightClick(0, 0).at(1, 1, LEFT_DOWN, RIGHT_DOWN, RIGHT_UP);
        assertEquals("F12# 113# 002#", table.picture());
        assertEquals(1, table.at(3, 0, LEFT_UP).game.clicks().left());
    }

    @Test
    void aChordWithTooFewOrTooManyFlagsOpensNothing() {
        assertEquals("#### #1## ####", table.middleClick(1, 1).picture());
        assertEquals(
                "FF## #1## ####",
                table.rightClick(0, 0).rightClick(1, 0).middleClick(1, 1).picture());
    }

    @Test
    void aChordOnAWrongFlagLosesButStillOpensTheSafeCells() {
        assertEquals("!F2# 113# 002#", table.rightClick(1, 0).middleClick(1, 1).picture());
        assertEquals(Status.EXPLODED, table.game.status());
    }

    @Test
    void aPlainLeftClickChordsOnlyWhereTheRulesLetIt() {
        assertEquals("F### #1## ####", table.rightClick(0, 0).click(1, 1).picture());
        Table relaxed = started(new Rules(true, true, true, true, Rules.NO_LIMIT))
                .rightClick(0, 0)
                .click(1, 1);
        assertEquals("F12# 113# 002#", relaxed.picture());
        assertEquals(new Clicks(1, 1, 1, 3), relaxed.game.clicks());
    }

    @Test
    void shiftMakesALeftClickAChord() {
        assertEquals(
                "F12# 113# 002#",
                table.rightClick(0, 0).at(1, 1, SHIFT_LEFT_DOWN, LEFT_UP).picture());
    }

    @Test
    void theOneAndAHalfClickIsOneRightAndOneChord() {
        table.at(0, 0, RIGHT_DOWN).at(1, 1, LEFT_DOWN, LEFT_UP, RIGHT_UP);
        assertEquals(new Clicks(1, 1, 1, 3), table.game.clicks());
    }

    @Test
    void aRightPressThatOnlyBeginsAChordIsNotCounted() {
        assertEquals(
                new Clicks(1, 0, 1, 1),
                table.at(1, 1, RIGHT_DOWN, LEFT_DOWN, LEFT_UP, RIGHT_UP).game.clicks());
    }

    @Test
    void aChordReleasedOffTheBoardIsNotCounted() {
        assertEquals(
                0,
                table.at(1, 1, LEFT_DOWN, RIGHT_DOWN)
                        .at(9, 9, LEFT_UP, RIGHT_UP)
                        .game
                        .clicks()
                        .chords());
    }

    @Test
    void underClassicRulesARightPressTakesAClickBack() {
        table.at(0, 0, LEFT_DOWN, RIGHT_DOWN);
        assertEquals("F### #1## ####", table.picture());
        assertEquals("F### #1## ####", table.at(3, 0, RIGHT_UP, LEFT_UP).picture());
        assertEquals(new Clicks(1, 1, 0, 2), table.game.clicks());
    }

    @Test
    void takingAClickBackFlagsAQuestionMarkAndLeavesAFlag() {
        table.rightClick(0, 0).rightClick(0, 0).at(0, 0, LEFT_DOWN, RIGHT_DOWN, RIGHT_UP, LEFT_UP);
        assertEquals(Cover.FLAG, table.game.cover(0));
        assertEquals(
                Cover.FLAG,
                table.at(0, 0, LEFT_DOWN, RIGHT_DOWN, RIGHT_UP, LEFT_UP).game.cover(0));
    }

    @Test
    void underTournamentRulesTheSamePressStartsAChord() {
        Table strict = started(TOURNAMENT).at(0, 0, LEFT_DOWN, RIGHT_DOWN);
        assertEquals("__## _1## ####", strict.picture());
        assertEquals(
                new Clicks(1, 0, 1, 1), strict.at(0, 0, RIGHT_UP, LEFT_UP).game.clicks());
    }

    @Test
    void keysOpenMarkAndChordAndAreCountedAsClicks() {
        table.at(0, 0, KEY_MARK).at(1, 0, KEY_OPEN).at(1, 1, KEY_OPEN);
        assertEquals(new Clicks(2, 1, 1, 4), table.game.clicks());
    }

    @Test
    void vagueButtonEventsFollowTheButtonsThatAreDown() {
        Table strict = started(TOURNAMENT).rightClick(0, 0).at(1, 1, LEFT_CHANGE, SECOND_DOWN, LEFT_CHANGE);
        assertEquals("F12# 113# 002#", strict.picture());
        assertEquals(MouseState.RIGHT, strict.game.mouseState());
    }
}

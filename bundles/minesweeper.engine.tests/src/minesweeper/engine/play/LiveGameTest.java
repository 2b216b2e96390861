package minesweeper.engine.play;

import static minesweeper.engine.play.InputKind.KEY_MARK;
import static minesweeper.engine.play.InputKind.KEY_OPEN;
import static minesweeper.engine.play.InputKind.MOVE;
import static minesweeper.engine.play.Rules.CLASSIC;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import minesweeper.engine.BoardSize;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiveGameTest {
    private final AtomicLong nanos = new AtomicLong(-5_000_000_000L);
    private final LiveGame live = new LiveGame(game(CLASSIC.withTimeLimit(60)), 0, false, nanos::get);

    private static Game game(Rules rules) {
        return new Game(Table.field("*.*.."), rules, Input.CELL_SIZE);
    }

    private void waitMs(long ms) {
        nanos.addAndGet(TimeUnit.MILLISECONDS.toNanos(ms));
    }

    private void open(LiveGame game, int column) {
        game.apply(game.now(KEY_OPEN, column * Input.CELL_SIZE, 0));
    }

    @Test
    void theClockWaitsForTheFirstOpenedCell() {
        live.apply(live.now(KEY_MARK, 0, 0));
        waitMs(5000);
        assertEquals(0, live.timeMs());
        open(live, 1);
        waitMs(1250);
        assertEquals(1250, live.timeMs());
        assertEquals(750, live.msToNextSecond());
    }

    @Test
    void aPauseTakesNoTimeAllowsNoMoveAndLeavesItsMark() {
        open(live, 1);
        waitMs(4000);
        live.pause();
        waitMs(600_000);
        open(live, 0);
        live.resume();
        waitMs(500);
        open(live, 4);
        assertEquals(Status.CLEARED, live.game().status());
        assertEquals(4500, live.timeMs());
        assertTrue(live.game().wasPaused());
    }

    @Test
    void aGameThatHasNotStartedDoesNotPause() {
        live.pause();
        assertFalse(live.isPaused());
    }

    @Test
    void theTimeLimitEndsAGameInWhichNobodyMoves() {
        open(live, 1);
        waitMs(59_999);
        live.checkTimeLimit();
        assertTrue(live.isRunning());
        waitMs(1);
        live.checkTimeLimit();
        assertEquals(Status.TIMED_OUT, live.game().status());
    }

    @Test
    void pausingCannotSaveAGameWhoseTimeIsUp() {
        open(live, 1);
        waitMs(60_001);
        live.pause();
        assertEquals(Status.TIMED_OUT, live.game().status());
        assertFalse(live.isPaused());
    }

    @Test
    void undoMakesPractice() {
        open(live, 1);
        open(live, 0);
        live.undo();
        assertTrue(live.isRunning());
        assertTrue(live.isPractice());
    }

    @Test
    void helpAfterTheEndDoesNotChangeAGamesStanding() {
        open(live, 1);
        open(live, 4);
        live.markPractice();
        assertFalse(live.isPractice());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRestoredGameIsPausedAndIsPracticeOnlyAfterACrash(boolean crashed) {
        open(live, 1);
        LiveGame restored = LiveGame.restore(live.game().recording().play(), 7000, false, crashed, nanos::get);
        waitMs(3000);
        assertTrue(restored.isPaused());
        assertEquals(7000, restored.timeMs());
        assertEquals(crashed, restored.isPractice());
    }

    @Test
    void aCrashDoesNotSpoilABoardThatWasNeverStarted() {
        assertFalse(LiveGame.restore(new Game(BoardSize.EXPERT, CLASSIC), 0, false, true, nanos::get)
                .isPractice());
    }

    @Test
    void pointerMovementIsKeptOnceTheGameIsUnderWay() {
        live.apply(live.now(MOVE, 3, 3));
        open(live, 1);
        live.apply(live.now(MOVE, 5, 5));
        assertEquals(
                List.of(KEY_OPEN, MOVE),
                live.game().inputs().stream().map(Input::kind).toList());
    }
}

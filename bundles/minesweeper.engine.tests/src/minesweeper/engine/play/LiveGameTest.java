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
import org.junit.jupiter.api.Test;

class LiveGameTest {
    private final AtomicLong nanos = new AtomicLong(-5_000_000_000L);
    private final LiveGame live = new LiveGame(game(CLASSIC.withTimeLimit(60)), 0, nanos::get);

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
        assertTrue(live.isTicking());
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
    void pointerMovementIsKeptOnceTheGameIsUnderWay() {
        live.apply(live.now(MOVE, 3, 3));
        open(live, 1);
        live.apply(live.now(MOVE, 5, 5));
        assertEquals(
                List.of(KEY_OPEN, MOVE),
                live.game().inputs().stream().map(Input::kind).toList());
    }
}

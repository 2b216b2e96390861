package minesweeper.teaching.drills;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import minesweeper.solver.hints.Pattern;
import minesweeper.teaching.drills.DrillAttempt.Verdict;
import org.junit.jupiter.api.Test;

class TrainingTest {
    private static final Drill DRILL = Drills.deal(Pattern.ONE_TWO_ONE, 1);
    private static final int SAFE = DRILL.hint().cell();

    private final AtomicLong now = new AtomicLong();
    private final Training training = new Training(now::get);

    private void pass(int seconds) {
        now.addAndGet(TimeUnit.SECONDS.toNanos(seconds));
    }

    private static int coveredCell(IntPredicate wanted) {
        return IntStream.range(0, Drills.SIZE.cells())
                .filter(cell -> !DRILL.position().isOpen(cell))
                .filter(wanted)
                .findFirst()
                .orElseThrow();
    }

    private static Verdict verdict(Consumer<DrillAttempt> move) {
        DrillAttempt attempt = new DrillAttempt(DRILL, false);
        move.accept(attempt);
        return attempt.verdict();
    }

    @Test
    void onlyACertainMoveIsRightAndAPlainMineIsNoAnswer() {
        int mine = coveredCell(cell -> DRILL.isMine(cell) && !DRILL.position().isFlagged(cell));
        int plain = coveredCell(DRILL.position()::isFlagged);
        int lucky =
                coveredCell(cell -> !DRILL.isSafe(cell) && !DRILL.minefield().isMine(cell));
        assertEquals(Verdict.RIGHT, verdict(attempt -> attempt.open(SAFE)));
        assertEquals(Verdict.RIGHT, verdict(attempt -> attempt.flag(mine)));
        assertEquals(Verdict.UNDECIDED, verdict(attempt -> attempt.flag(plain)));
        assertEquals(Verdict.OPENED_MINE, verdict(attempt -> attempt.open(plain)));
        assertEquals(Verdict.OPENED_UNCERTAIN, verdict(attempt -> attempt.open(lucky)));
        assertEquals(Verdict.FLAGGED_SAFE, verdict(attempt -> attempt.flag(SAFE)));
        assertEquals(Verdict.FLAGGED_UNCERTAIN, verdict(attempt -> attempt.flag(lucky)));
    }

    @Test
    void aChordAnswersOnlyWhereANumberHasItsFlags() {
        DrillAttempt plain = new DrillAttempt(Drills.deal(Pattern.ONE_NUMBER, 1), true);
        DrillAttempt harder = new DrillAttempt(DRILL, true);
        for (int cell = 0; cell < Drills.SIZE.cells(); cell++) {
            plain.chord(cell);
            harder.chord(cell);
        }
        assertEquals(Verdict.RIGHT, plain.verdict());
        assertTrue(plain.cells().stream().allMatch(plain.drill()::isSafe));
        assertEquals(Verdict.UNDECIDED, harder.verdict());
    }

    @Test
    void theClockRunsFromWhenThePositionAppearsAndNotInAPause() {
        pass(5);
        training.ask(new DrillAttempt(DRILL, true));
        pass(2);
        training.pause();
        pass(100);
        assertEquals(Optional.empty(), training.play(attempt -> attempt.open(SAFE)));
        training.resume();
        pass(1);
        assertEquals(
                Optional.of(new Result(DRILL.pattern(), DRILL.difficulty(), true, 3000)),
                training.play(attempt -> attempt.open(SAFE)));
        assertEquals(Optional.empty(), training.play(DrillAttempt::giveUp));
    }

    @Test
    void aSprintLastsThreeMinutesLessTenSecondsForEachMissOrSkip() {
        training.ask(new DrillAttempt(DRILL, true));
        training.startSprint();
        pass(7);
        training.ask(new DrillAttempt(DRILL, true));
        training.play(attempt -> attempt.open(SAFE));
        training.putAway();
        training.ask(new DrillAttempt(DRILL, true));
        training.play(DrillAttempt::giveUp);
        training.putAway();
        training.ask(new DrillAttempt(DRILL, true));
        training.putAway();
        training.ask(new DrillAttempt(DRILL, true));
        pass(159);
        assertFalse(training.isOutOfTime());
        pass(1);
        assertTrue(training.isOutOfTime());
        assertEquals(Optional.empty(), training.play(attempt -> attempt.open(SAFE)));
        assertEquals(new Sprint(1, 2), training.endSprint());
        assertEquals(2, training.misses().size());
        assertTrue(training.misses().stream()
                .noneMatch(miss -> miss.explanation().get().steps().isEmpty()));
        training.startSprint();
        assertEquals(List.of(), training.misses());
    }
}

package minesweeper.teaching.journey;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import minesweeper.engine.Position;
import minesweeper.solver.hints.Hint;
import minesweeper.solver.hints.Pattern;
import minesweeper.teaching.journey.PuzzleAttempt.Outcome;
import minesweeper.teaching.lessons.Lesson;
import org.junit.jupiter.api.Test;

class PuzzleAttemptTest {
    private final AtomicLong now = new AtomicLong();

    @Test
    void aGuessIsNotPlayedEvenIfItIsLucky() {
        PuzzleAttempt attempt = begin("1-1/2");
        Position before = attempt.game().position();
        int lucky = uncertain(attempt)
                .filter(cell -> !attempt.puzzle().mines().isMine(cell))
                .findFirst()
                .orElseThrow();
        assertEquals(Outcome.WRONG, attempt.open(lucky));
        assertEquals(Outcome.WRONG, attempt.flag(lucky));
        assertEquals(before, attempt.game().position());
    }

    @Test
    void theFirstSlipCostsAStarAndTheThirdAnother() {
        for (int slips = 0; slips <= 4; slips++) {
            PuzzleAttempt attempt = begin("1-1/2");
            uncertain(attempt).limit(slips).forEach(attempt::open);
            assertEquals(0, attempt.score().stars());
            assertEquals(List.of(3, 2, 2, 1, 1).get(slips), finish(attempt).stars());
        }
    }

    @Test
    void aRepeatedMistakeOrHintCountsOnce() {
        PuzzleAttempt attempt = begin("1-1/2");
        int cell = uncertain(attempt).findFirst().orElseThrow();
        for (int i = 0; i < 3; i++) {
            attempt.open(cell);
            assertTrue(attempt.hint().isPresent());
        }
        assertEquals(2, finish(attempt).stars());
    }

    @Test
    void openingWhereOnlyFlagsAreAskedCostsNothing() {
        PuzzleAttempt attempt = begin("flags/1");
        int[] mines = attempt.odds().mineCells();
        assertEquals(Outcome.FLAGS_ONLY, attempt.open(mines[0]));
        Arrays.stream(mines).forEach(attempt::flag);
        assertEquals(3, attempt.score().stars());
    }

    @Test
    void aFlagThatIsTakenBackNoLongerCounts() {
        PuzzleAttempt attempt = begin("flags/1");
        int mine = attempt.odds().mineCells()[0];
        attempt.flag(mine);
        attempt.flag(mine);
        assertEquals(0, attempt.reached());
    }

    @Test
    void aBoardCanBeFinishedAfterItsLimitForOneStarLess() {
        assertEquals(2, finish(begin("chords/1")).stars());
        PuzzleAttempt timed = begin("flags/4");
        timed.open(timed.odds().safeCells()[0]);
        now.addAndGet(Duration.ofSeconds(timed.puzzle().target() + 1).toNanos());
        assertEquals(Star.State.MISSED, timed.stars().get(1).state());
        assertEquals(2, finish(timed).stars());
    }

    @Test
    void theClockStartsAtTheFirstMoveAndWaitsWhileAReasonIsRead() {
        PuzzleAttempt attempt = begin("flags/4");
        now.addAndGet(Duration.ofSeconds(100).toNanos());
        attempt.flag(attempt.odds().mineCells()[0]);
        now.addAndGet(Duration.ofSeconds(3).toNanos());
        attempt.open(uncertain(attempt).findFirst().orElseThrow());
        now.addAndGet(Duration.ofSeconds(100).toNanos());
        assertEquals(3000, finish(attempt).timeMs());
    }

    @Test
    void followingTheHintsFinishesEveryKindOfPuzzle() {
        for (String id : List.of("numbers/1", "numbers/2", "1-2/1", "chords/1", "counting/1")) {
            PuzzleAttempt attempt = begin(id);
            while (!attempt.isOver()) {
                Hint hint = attempt.hint().orElseThrow();
                boolean mine = hint.kind() == Hint.Kind.MINE;
                assertEquals(
                        mine ? Outcome.FLAGGED : Outcome.OPENED,
                        mine ? attempt.flag(hint.cell()) : attempt.open(hint.cell()));
            }
            assertTrue(attempt.score().stars() < 3);
        }
    }

    @Test
    void hintsNameNoPatternBeforeItsLesson() {
        for (Stage stage : Journey.STAGES) {
            if (stage instanceof Puzzle puzzle && puzzle.lesson().compareTo(Lesson.SUBTRACTING) < 0) {
                PuzzleAttempt attempt = begin(puzzle.id());
                while (!attempt.isOver()) {
                    Hint hint = attempt.hint().orElseThrow();
                    for (Pattern pattern : Pattern.values()) {
                        boolean named = hint.text().contains(" " + pattern.id() + " pattern");
                        assertTrue(!named || puzzle.lesson().covers(pattern), puzzle.id() + ": " + hint.text());
                    }
                    assertFalse(hint.text().contains("Suppose"), puzzle.id() + ": " + hint.text());
                    if (hint.kind() == Hint.Kind.MINE) {
                        attempt.flag(hint.cell());
                    } else {
                        attempt.open(hint.cell());
                    }
                }
            }
        }
    }

    @Test
    void aDoubleClickIsOneMoveUntilChordsAreTaught() {
        PuzzleAttempt attempt = begin("numbers/2");
        while (!attempt.isOver()) {
            int cell = attempt.odds().safeCells()[0];
            attempt.open(cell);
            assertEquals(Outcome.NOTHING, attempt.chord(cell));
        }
    }

    private PuzzleAttempt begin(String id) {
        return new PuzzleAttempt(PuzzlesTest.puzzle(id), now::get);
    }

    private static IntStream uncertain(PuzzleAttempt attempt) {
        return IntStream.range(0, attempt.game().size().cells())
                .filter(cell -> !attempt.game().position().isOpen(cell))
                .filter(cell -> !attempt.odds().isSafe(cell) && !attempt.odds().isMine(cell));
    }

    private static Score finish(PuzzleAttempt attempt) {
        while (!attempt.isOver()) {
            attempt.open(attempt.odds().safeCells()[0]);
        }
        return attempt.score();
    }
}

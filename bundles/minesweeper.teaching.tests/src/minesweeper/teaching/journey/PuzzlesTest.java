package minesweeper.teaching.journey;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import minesweeper.engine.Position;
import minesweeper.solver.Odds;
import minesweeper.teaching.journey.PuzzleAttempt.Outcome;
import minesweeper.teaching.journey.Reasoner.Click;
import minesweeper.teaching.journey.Reasoner.Habit;
import minesweeper.teaching.lessons.Lesson;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks every puzzle, with the exact solver as the judge of each move. */
class PuzzlesTest {
    private static final long SEED = 20;
    private static final long NANOS_PER_CLICK = 1_500_000_000;

    static Stream<String> ids() {
        return Journey.STAGES.stream().filter(Puzzle.class::isInstance).map(Stage::id);
    }

    @ParameterizedTest
    @MethodSource("ids")
    void theLessonsSoFarWinThreeStarsWithoutAGuess(String id) {
        Puzzle puzzle = puzzle(id);
        Reasoner pupil = new Reasoner(puzzle, Pupil.after(puzzle.lesson()));
        assertTrue(pupil.play(puzzle.aim() == Aim.CLICKS ? Habit.SAVES_CLICKS : Habit.FLAGS_EVERYTHING));
        AtomicLong now = new AtomicLong();
        PuzzleAttempt attempt = new PuzzleAttempt(puzzle, now::get);
        for (Click click : pupil.clicks) {
            now.addAndGet(NANOS_PER_CLICK);
            Odds.Exact odds = exact(attempt.game().position());
            int cell = click.cell();
            if (click.flags()) {
                assertTrue(odds.isMine(cell));
                assertEquals(Outcome.FLAGGED, attempt.flag(cell));
            } else if (attempt.game().position().isOpen(cell)) {
                assertEquals(Outcome.OPENED, attempt.chord(cell));
            } else {
                assertTrue(odds.isSafe(cell));
                assertEquals(Outcome.OPENED, attempt.open(cell));
            }
        }
        assertEquals(3, attempt.score().stars());
    }

    @ParameterizedTest
    @MethodSource("ids")
    void certainMovesInAnyOrderReachTheGoal(String id) {
        Puzzle puzzle = puzzle(id);
        Random random = new Random(SEED);
        PuzzleAttempt attempt = new PuzzleAttempt(puzzle, () -> 0);
        while (!attempt.isOver()) {
            Position position = attempt.game().position();
            Odds.Exact odds = exact(position);
            boolean flags = puzzle.aim() == Aim.FLAGS;
            int[] cells = Arrays.stream(flags ? odds.mineCells() : odds.safeCells())
                    .filter(cell -> !position.isFlagged(cell))
                    .toArray();
            assertNotEquals(0, cells.length);
            int cell = cells[random.nextInt(cells.length)];
            assertNotEquals(Outcome.WRONG, flags ? attempt.flag(cell) : attempt.open(cell));
        }
        if (!puzzle.aim().isLimit()) {
            assertEquals(puzzle.target(), attempt.reached());
        }
    }

    @ParameterizedTest
    @MethodSource("ids")
    void simplerReasoningDoesNotSuffice(String id) {
        Puzzle puzzle = puzzle(id);
        if (puzzle.aim() != Aim.CLICKS) {
            assertFalse(new Reasoner(puzzle, Pupil.before(puzzle.lesson())).play(Habit.FLAGS_EVERYTHING));
            return;
        }
        assertTrue(new Reasoner(puzzle, Set.of()).clicksWithoutChords() > puzzle.target());
        Reasoner flagger = new Reasoner(puzzle, Pupil.after(puzzle.lesson()));
        assertTrue(flagger.play(Habit.FLAGS_EVERYTHING));
        // Flagging every mine is good enough until the lesson on saving clicks.
        assertEquals(puzzle.lesson() == Lesson.CLICKS, flagger.clicks.size() > puzzle.target());
    }

    @ParameterizedTest
    @MethodSource("ids")
    void theTargetIsWhatTheBoardHolds(String id) {
        Puzzle puzzle = puzzle(id);
        PuzzleAttempt attempt = new PuzzleAttempt(puzzle, () -> 0);
        assertEquals(0, attempt.reached());
        if (!puzzle.flagsItself()) {
            assertEquals(puzzle.start(), attempt.game().position());
        }
        if (puzzle.aim() == Aim.FLAGS) {
            assertEquals(exact(puzzle.start()).mineCells().length, puzzle.target());
        } else if (puzzle.aim() == Aim.SAFE_CELLS) {
            // Or else a lucky order would clear the board before the count is full.
            assertTrue(new Reasoner(puzzle, Set.of()).clicksWithoutChords() >= puzzle.target());
        }
    }

    @Test
    void sixtyClassicStagesAndTwentyOfShapesHaveEveryLessonAndEveryAim() {
        assertEquals(80, Journey.STAGES.stream().map(Stage::id).distinct().count());
        assertEquals(Journey.STAGES.subList(0, 60), Journey.CLASSIC);
        for (Lesson lesson : Lesson.values()) {
            assertTrue(Puzzles.after(lesson).size() >= 2, lesson.id());
            assertEquals(
                    lesson.shape(), Journey.chapterOf(new LessonStage(lesson)).shape());
            Puzzles.after(lesson)
                    .forEach(puzzle ->
                            assertEquals(lesson.shape(), puzzle.start().size().shape()));
        }
        assertEquals(Set.of(Aim.values()), ids().map(id -> puzzle(id).aim()).collect(Collectors.toSet()));
    }

    @Test
    void everyStageAndChapterHasItsWords() {
        for (Stage stage : Journey.STAGES) {
            String words =
                    stage.title() + stage.summary() + Journey.chapterOf(stage).title();
            if (stage instanceof Puzzle puzzle) {
                words += puzzle.tip() + new PuzzleAttempt(puzzle, () -> 0).progress();
            }
            assertFalse(words.contains("{"), words);
        }
    }

    /** Players' stars refer to these boards. A new puzzle may be added, under a new id and with a sum of its own. */
    @Test
    void noReleasedPuzzleChanges() {
        assertEquals(151395802L, sum(true));
        assertEquals(2666350658L, sum(false));
    }

    /** The sum was first taken when a covered cell was 9 and a flagged one 10. */
    private static long sum(boolean classic) {
        CRC32 sum = new CRC32();
        ids().map(PuzzlesTest::puzzle)
                .filter(puzzle -> puzzle.lesson().isClassic() == classic)
                .map(puzzle -> puzzle.id()
                        + puzzle.aim()
                        + puzzle.target()
                        + puzzle.mines()
                        + Arrays.toString(puzzle.start().values())
                                .replace("" + Position.COVERED, "9")
                                .replace("" + Position.FLAGGED, "10"))
                .forEach(text -> sum.update(text.getBytes(StandardCharsets.UTF_8)));
        return sum.getValue();
    }

    static Puzzle puzzle(String id) {
        return (Puzzle) Journey.named(id).orElseThrow();
    }

    private static Odds.Exact exact(Position position) {
        return (Odds.Exact) Odds.of(position, () -> false);
    }
}

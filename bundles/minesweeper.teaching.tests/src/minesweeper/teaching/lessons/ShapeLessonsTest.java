package minesweeper.teaching.lessons;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.solver.hints.Mark;
import minesweeper.solver.hints.Pattern;
import minesweeper.teaching.journey.Journey;
import minesweeper.teaching.journey.LessonStage;
import minesweeper.teaching.journey.Puzzle;
import minesweeper.teaching.journey.PuzzleAttempt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What is particular to the shapes' lessons and puzzles. {@link CourseTest} and the puzzles' test check them too. */
class ShapeLessonsTest {
    static Stream<Lesson> lessons() {
        return Stream.of(Lesson.values()).filter(lesson -> !lesson.isClassic());
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void anExampleMarksExactlyTheCellsThatItsNumberCounts(Lesson lesson) {
        for (Example example : Examples.of(lesson)) {
            int number = example.exercise().numbers().get(0);
            List<Integer> counted = new FlaggedPosition(example.exercise().position())
                    .around(number)
                    .sorted()
                    .boxed()
                    .toList();
            List<List<Integer>> marked = example.idea().steps().stream()
                    .map(step -> step.marked(Mark.CELLS))
                    .toList();
            assertTrue(marked.contains(counted), marked + " for " + counted);
            assertTrue(marked.stream().allMatch(counted::containsAll));
        }
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void everyBoardIsOfTheShapeAndAsksForCellsThatOnlyItsNeighboursReach(Lesson lesson) {
        for (int index = 0; index < LessonStep.PER_LESSON; index++) {
            Exercise exercise = new LessonStep(lesson, index).begin(22).exercise();
            BoardSize size = exercise.position().size();
            int number = exercise.numbers().get(0);
            assertEquals(lesson.shape(), size.shape());
            assertTrue(exercise.answers().stream()
                    .allMatch(cell -> size.isNear(number, cell) && !ShapePositions.isPlain(size, number, cell)));
            assertTrue(new FlaggedPosition(exercise.position()).minesLeft() >= 2);
            assertThrows(IllegalStateException.class, exercise::turned);
        }
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void nothingLeadsToTheDrillsOrPatternsOfSquares(Lesson lesson) {
        assertEquals(Optional.empty(), lesson.drill());
        assertEquals(
                List.of(Pattern.ONE_NUMBER),
                Stream.of(Pattern.values()).filter(lesson::covers).toList());
    }

    /** The wrong neighbours are a triangle's sides, and otherwise the eight of the classic board. */
    @ParameterizedTest
    @MethodSource("lessons")
    void countingTheWrongNeighboursLeadsToAMistakeInEveryPuzzle(Lesson lesson) {
        for (Puzzle puzzle : puzzles(lesson)) {
            FlaggedPosition board = new FlaggedPosition(puzzle.start());
            BoardSize size = puzzle.start().size();
            BoardSize squares = new BoardSize(size.width(), size.height(), 0);
            assertTrue(
                    board.cells().filter(puzzle.start()::isOpen).anyMatch(number -> {
                        int[] covered = board.cells()
                                .filter(cell -> board.isBlank(cell) && squares.isNear(number, cell))
                                .filter(cell ->
                                        lesson != Lesson.TRIANGLES || ShapePositions.isPlain(size, number, cell))
                                .toArray();
                        int shown = puzzle.start().value(number);
                        long mines = IntStream.of(covered)
                                .filter(puzzle.mines()::isMine)
                                .count();
                        return shown != mines && (shown == 0 || shown >= covered.length);
                    }),
                    puzzle.id());
        }
    }

    @Test
    void noPuzzleCanBeDoneWithoutATrianglesCornersOrTheCellsAcrossTheEdge() {
        for (Lesson lesson : List.of(Lesson.TRIANGLES, Lesson.TORUS)) {
            for (Puzzle puzzle : puzzles(lesson)) {
                PuzzleAttempt attempt = new PuzzleAttempt(puzzle, () -> 0);
                playPlainNeighbours(attempt);
                assertFalse(attempt.isOver(), puzzle.id());
            }
        }
    }

    /** Makes every move that one number gives, as long as it is on a plain neighbour. */
    private static void playPlainNeighbours(PuzzleAttempt attempt) {
        for (Position before = null; !attempt.game().position().equals(before); ) {
            before = attempt.game().position();
            FlaggedPosition board = new FlaggedPosition(before);
            for (int number : board.cells().filter(board::isLive).toArray()) {
                for (int cell : board.blanks(number)) {
                    if (!ShapePositions.isPlain(before.size(), number, cell)
                            || attempt.game().position().isFlagged(cell)) {
                        continue;
                    }
                    if (board.lacking(number) == 0) {
                        attempt.open(cell);
                    } else if (board.lacking(number) == board.blanks(number).size()) {
                        attempt.flag(cell);
                    }
                }
            }
        }
    }

    private static List<Puzzle> puzzles(Lesson lesson) {
        return Journey.chapterOf(new LessonStage(lesson)).stages().stream()
                .filter(Puzzle.class::isInstance)
                .map(Puzzle.class::cast)
                .toList();
    }
}

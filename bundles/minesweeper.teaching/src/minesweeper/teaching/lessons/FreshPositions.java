package minesweeper.teaching.lessons;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import minesweeper.engine.BoardSize;
import minesweeper.solver.hints.Explanation;
import minesweeper.solver.hints.Mark;
import minesweeper.solver.hints.Pattern;
import minesweeper.teaching.drills.Drill;
import minesweeper.teaching.drills.Drills;

/** Picks out, from positions of real play, those that show a lesson's idea plainly. */
final class FreshPositions {
    private static final int LONGEST_CHAIN = 3;
    private static final int MOST_STEPS_OF_A_CHAIN = 5;
    private static final int MOST_CELLS_TO_COUNT = 8;

    private FreshPositions() {}

    /** Returns the position for round 0, 1 or 2 of a lesson. The same seed gives the same one. */
    static Exercise deal(Lesson lesson, int round, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Optional<Exercise> found = Optional.empty();
        while (found.isEmpty()) {
            found = candidate(lesson, round, random.nextLong());
        }
        return found.get();
    }

    private static Optional<Exercise> candidate(Lesson lesson, int round, long seed) {
        boolean second = round == 1;
        return switch (lesson) {
            case NUMBERS, FLAGS, CHORDS, CLICKS ->
                SingleNumbers.find(lesson, Drills.deal(Pattern.ONE_NUMBER, seed), round);
            case ONE_ONE ->
                plain(Row.find(Pattern.ONE_ONE, seed), second)
                        .filter(row -> row.touches(2, 3))
                        .map(Row::exercise);
            case ONE_TWO ->
                plain(Row.find(Pattern.ONE_TWO, seed), second)
                        .filter(row -> row.touches(3, 3))
                        .map(Row::exercise);
            case ONE_TWO_ONE, ONE_TWO_TWO_ONE ->
                plain(Row.find(lesson.drill().orElseThrow(), seed), second).flatMap(Row::alongWall);
            case SUBTRACTING ->
                Row.find(
                                List.of(Pattern.ONE_ONE, Pattern.ONE_TWO_ONE, Pattern.ONE_TWO)
                                        .get(round),
                                seed)
                        .filter(row -> !row.isAsShown() && (row.touches(2, 3) || row.touches(3, 3)))
                        .flatMap(row -> second ? row.alongWall() : Optional.of(row.exercise()));
            case CORNERS ->
                Row.find(second ? Pattern.ONE_TWO : Pattern.ONE_ONE, seed)
                        .filter(row -> row.touches(second ? 3 : 2, 5))
                        .map(Row::exercise);
            case CHAINS -> shortChain(Drills.deal(Pattern.CHAIN, seed));
            case COUNTING -> plainCount(Drills.deal(Pattern.MINE_COUNT, seed));
            case GUESSING -> DeadEnd.reach(seed).flatMap(end -> second ? end.coinToss() : end.clearChoice(round > 0));
            case HEXAGONS -> ShapePositions.find(new BoardSize(7, 6, 8, lesson.shape()), round, seed);
            case TRIANGLES -> ShapePositions.find(new BoardSize(11, 5, 6, lesson.shape()), round, seed);
            case TORUS -> ShapePositions.find(new BoardSize(7, 6, 7, lesson.shape()), round, seed);
            case KNIGHT -> ShapePositions.find(new BoardSize(6, 6, 5, lesson.shape()), round, seed);
        };
    }

    /** Keeps a row with nothing to subtract, which runs across the board or down it as asked. */
    private static Optional<Row> plain(Optional<Row> found, boolean down) {
        return found.filter(row -> row.isAsShown() && row.runsDown() == down);
    }

    private static List<Integer> numbersOf(Drill drill) {
        return drill.hint().because().stream()
                .filter(new FlaggedPosition(drill.position())::isLive)
                .toList();
    }

    private static Optional<Exercise> shortChain(Drill drill) {
        Exercise exercise = new Exercise(
                Goal.CHAIN,
                drill.position(),
                drill.minefield(),
                numbersOf(drill),
                List.of(drill.hint().cell()));
        return Optional.of(exercise)
                .filter(chain -> chain.numbers().size() <= LONGEST_CHAIN
                        && isShortSupposition(new FlaggedPosition(chain.position()).reason(chain.answers())));
    }

    private static boolean isShortSupposition(Explanation reason) {
        return reason.steps().size() <= MOST_STEPS_OF_A_CHAIN
                && reason.steps().stream()
                        .anyMatch(step -> !step.marked(Mark.IF_SAFE).isEmpty());
    }

    /** Keeps a position in which one or two numbers that share no cell use up all the mines that are left. */
    private static Optional<Exercise> plainCount(Drill drill) {
        FlaggedPosition board = new FlaggedPosition(drill.position());
        List<Integer> numbers = numbersOf(drill);
        List<Integer> touched = numbers.stream()
                .flatMap(number -> board.blanks(number).stream())
                .toList();
        List<Integer> rest = board.cells()
                .filter(cell -> board.isBlank(cell) && !touched.contains(cell))
                .boxed()
                .toList();
        boolean plain = numbers.size() <= 2
                && !rest.isEmpty()
                && touched.size() + rest.size() <= MOST_CELLS_TO_COUNT
                && Set.copyOf(touched).size() == touched.size()
                && numbers.stream().mapToInt(board::lacking).sum() == board.minesLeft();
        return plain
                ? Optional.of(new Exercise(Goal.COUNT, drill.position(), drill.minefield(), numbers, rest))
                : Optional.empty();
    }
}

package minesweeper.teaching.lessons;

import java.util.List;
import java.util.Optional;
import minesweeper.engine.Position;
import minesweeper.teaching.drills.Drill;

/** Makes the exercises that turn on one number. Their numbers grow from round to round. */
final class SingleNumbers {
    /** More would bury a beginner. */
    private static final int MOST_LIVE_NUMBERS = 14;

    private static final int MOST_FLAGS = 6;

    private final Drill drill;
    private final FlaggedPosition board;

    private SingleNumbers(Drill drill) {
        this.drill = drill;
        board = new FlaggedPosition(drill.position());
    }

    static Optional<Exercise> find(Lesson lesson, Drill drill, int round) {
        SingleNumbers maker = new SingleNumbers(drill);
        if (maker.board.cells().filter(maker.board::isLive).count() > MOST_LIVE_NUMBERS
                || lesson != Lesson.CLICKS && maker.board.flagCount() > MOST_FLAGS) {
            return Optional.empty();
        }
        return maker.board
                .cells()
                .filter(cell -> drill.position().isOpen(cell) && maker.board.lacking(cell) == 0)
                .mapToObj(number -> maker.at(number, lesson, round))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** Takes a number that has all its flags. */
    private Optional<Exercise> at(int number, Lesson lesson, int round) {
        List<Integer> safe = board.blanks(number);
        List<Integer> flags = board.flags(number);
        boolean grown = flags.size() == Math.min(round + 1, 2);
        Position bare = board.setting(flags, Position.COVERED);
        Optional<Exercise> made = Optional.of(
                switch (lesson) {
                    case FLAGS -> exercise(Goal.FLAG, bare, number, flags);
                    case CHORDS -> exercise(Goal.CHORD, drill.position(), number, safe);
                    case CLICKS -> exercise(Goal.SAVE, bare, number, safe);
                    default -> exercise(Goal.READ, drill.position(), number, safe);
                });
        return made.filter(exercise -> switch (exercise.goal()) {
            case FLAG -> safe.isEmpty() && flags.size() == round + 1;
            case CHORD -> grown && safe.size() > 1;
            case SAVE -> savesClicks(exercise, round != 1);
            default -> grown && !safe.isEmpty();
        });
    }

    /** A 0 among the cells would open the others for nothing, which nobody could have known. */
    private boolean savesClicks(Exercise exercise, boolean byChord) {
        int direct = exercise.answers().size();
        return direct > 1
                && hasNoShortCut(exercise)
                && exercise.answers().stream().noneMatch(drill.minefield()::isZero)
                && (byChord ? exercise.clicksWithChord() < direct : exercise.clicksWithChord() > direct);
    }

    /** Tells whether no chord on another number saves a click. */
    private static boolean hasNoShortCut(Exercise exercise) {
        FlaggedPosition bare = new FlaggedPosition(exercise.position());
        return bare.cells()
                .filter(other -> bare.isLive(other) && !exercise.numbers().contains(other))
                .allMatch(other -> bare.blanks(other).stream()
                                .filter(exercise.answers()::contains)
                                .count()
                        <= bare.lacking(other) + 1);
    }

    private Exercise exercise(Goal goal, Position position, int number, List<Integer> answers) {
        return new Exercise(goal, position, drill.minefield(), List.of(number), answers);
    }
}

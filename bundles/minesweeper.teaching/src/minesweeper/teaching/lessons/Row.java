package minesweeper.teaching.lessons;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import minesweeper.solver.hints.Pattern;
import minesweeper.teaching.drills.Drill;
import minesweeper.teaching.drills.Drills;

/** The numbers, side by side, that make a named pattern in a drill. */
record Row(Drill drill, List<Integer> numbers) {
    /** Deals a drill, and returns its row if that reads as the pattern's name once the flags are subtracted. */
    static Optional<Row> find(Pattern pattern, long seed) {
        Drill drill = Drills.deal(pattern, seed);
        FlaggedPosition board = new FlaggedPosition(drill.position());
        List<Integer> pair = drill.hint().because().stream()
                .filter(board::isLive)
                .sorted(Comparator.comparingInt(board::lacking))
                .toList();
        if (pair.size() != 2) {
            return Optional.empty();
        }
        List<Integer> row = new ArrayList<>();
        int cell = pair.get(0);
        for (String digit : pattern.id().split("-")) {
            boolean onBoard = cell >= 0 && cell < drill.position().size().cells();
            if (!onBoard || !board.isLive(cell) || board.lacking(cell) != Integer.parseInt(digit)) {
                return Optional.empty();
            }
            row.add(cell);
            cell += pair.get(1) - pair.get(0);
        }
        return Optional.of(new Row(drill, row));
    }

    /** Tells whether no flag has to be subtracted. */
    boolean isAsShown() {
        return numbers.stream().allMatch(number -> board().flags(number).isEmpty());
    }

    boolean runsDown() {
        return Math.abs(numbers.get(0) - numbers.get(1)) > 1;
    }

    /** Tells whether the first two numbers share two covered cells, and touch so many in all, in either order. */
    boolean touches(int fewer, int more) {
        List<Integer> first = board().blanks(numbers.get(0));
        List<Integer> second = board().blanks(numbers.get(1));
        return first.stream().filter(second::contains).count() == 2
                && Math.min(first.size(), second.size()) == fewer
                && Math.max(first.size(), second.size()) == more;
    }

    /** Returns the exercise for a row of two. */
    Exercise exercise() {
        return with(drill.hint().cell());
    }

    /** Returns the exercise for a longer row, if a straight wall faces all of it. Its answer is a cell of that wall. */
    Optional<Exercise> alongWall() {
        FlaggedPosition board = board();
        int second = numbers.get(1);
        return board.blanks(second).stream()
                .map(cell -> cell - second)
                .filter(across ->
                        numbers.stream().allMatch(number -> board.blanks(number).contains(number + across)))
                .flatMap(across -> numbers.stream().map(number -> number + across))
                .filter(drill::isSafe)
                .findFirst()
                .map(this::with);
    }

    private Exercise with(int answer) {
        return new Exercise(Goal.PATTERN, drill.position(), drill.minefield(), numbers, List.of(answer));
    }

    private FlaggedPosition board() {
        return new FlaggedPosition(drill.position());
    }
}

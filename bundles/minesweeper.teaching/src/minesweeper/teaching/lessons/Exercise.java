package minesweeper.teaching.lessons;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;

/**
 * A position with something to find in it.
 *
 * @param position has flags on certain mines only
 * @param numbers the opened cells to look at
 * @param answers the covered cells that they lead to: mines for {@link Goal#FLAG}, and otherwise cells to open
 */
public record Exercise(Goal goal, Position position, Minefield mines, List<Integer> numbers, List<Integer> answers) {
    /** Returns the fewer of two counts: a click on each answer, or the missing flags and one chord. */
    int fewestClicks() {
        return Math.min(answers.size(), clicksWithChord());
    }

    int clicksWithChord() {
        return new FlaggedPosition(position).lacking(numbers.get(0)) + 1;
    }

    /**
     * Returns the exercise turned by a quarter and mirrored, which is a reflection in the diagonal from the top right.
     * Only on squares does that keep every number true.
     */
    Exercise turned() {
        BoardSize size = position.size();
        if (!size.isSquare()) {
            throw new IllegalStateException("Turning would change the neighbours on " + size);
        }
        BoardSize upright = new BoardSize(size.height(), size.width(), size.mines());
        IntUnaryOperator moved =
                cell -> upright.cell(size.height() - 1 - size.y(cell), size.width() - 1 - size.x(cell));
        byte[] values = new byte[size.cells()];
        for (int cell = 0; cell < values.length; cell++) {
            values[moved.applyAsInt(cell)] = (byte) position.value(cell);
        }
        return new Exercise(
                goal,
                new Position(upright, values),
                Minefield.of(
                        upright.width(),
                        upright.height(),
                        Arrays.stream(mines.mineCells()).map(moved).toArray()),
                numbers.stream().map(moved::applyAsInt).toList(),
                answers.stream().map(moved::applyAsInt).toList());
    }
}

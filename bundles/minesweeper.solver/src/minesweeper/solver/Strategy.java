package minesweeper.solver;

import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.engine.Shape;
import minesweeper.solver.odds.Effort;
import minesweeper.solver.odds.Knowledge;
import minesweeper.solver.strategy.Player;

/** The solver's move, for hints, analysis and {@link Autoplay} alike. The same position always gets the same move. */
public final class Strategy {
    private Strategy() {}

    /**
     * Returns the cell to open: a safe one if any can be proven, or else the guess most likely to win the game. Flags
     * count as covered cells. Returns nothing if the position is won or impossible, or if cancelled.
     *
     * @param start matters only while no cell is open
     */
    public static OptionalInt choose(Position position, Start start, BooleanSupplier cancelled) {
        Knowledge knowledge = new Knowledge(position);
        if (knowledge.undecidedCells() == position.size().cells()) {
            return OptionalInt.of(firstCell(position.size(), start));
        }
        try {
            int cell = new Player(knowledge, new Effort(cancelled)).checkedMove();
            if (cell == Knowledge.NO_CELL) {
                return OptionalInt.empty();
            }
            // Any safe cell is as good as another, and reading order is the easiest for a player to follow.
            return OptionalInt.of(knowledge.safeCells().stream().findFirst().orElse(cell));
        } catch (CancellationException e) {
            return OptionalInt.empty();
        }
    }

    /**
     * The corner with the fewest neighbours is likeliest to show 0. Where a 0 is promised anyway, a cell further in opens more, and best of all one
     * whose opening leaves no thin strip along the edges.
     */
    static int firstCell(BoardSize size, Start start) {
        if (start == Start.SAFE) {
            return loneliestCorner(size);
        }
        int inset = size.cells() > BoardSize.INTERMEDIATE.cells() ? 3 : 2;
        return size.cell(Math.min(inset, (size.width() - 1) / 2), Math.min(inset, (size.height() - 1) / 2));
    }

    private static int loneliestCorner(BoardSize size) {
        int[] around = new int[Shape.MOST_NEIGHBOURS];
        int best = 0;
        for (int corner : new int[] {size.width() - 1, size.cells() - size.width(), size.cells() - 1}) {
            best = size.neighbours(corner, around) < size.neighbours(best, around) ? corner : best;
        }
        return best;
    }
}

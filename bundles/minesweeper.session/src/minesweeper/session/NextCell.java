package minesweeper.session;

import java.util.OptionalInt;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.engine.Shape;

/** Where the cursor jumps. It is given a position, so it tells nothing that the player cannot see. */
public final class NextCell {
    private NextCell() {}

    /**
     * Returns the next covered cell without a flag that touches an opened one. The order is that of reading, and goes
     * round from the last cell to the first, and so at last to the cell that it started from.
     */
    public static OptionalInt after(Position position, int from) {
        BoardSize size = position.size();
        int[] around = new int[Shape.MOST_NEIGHBOURS];
        for (int step = 1; step <= size.cells(); step++) {
            int cell = (from + step) % size.cells();
            if (position.value(cell) == Position.COVERED && touchesOpened(position, cell, around)) {
                return OptionalInt.of(cell);
            }
        }
        return OptionalInt.empty();
    }

    private static boolean touchesOpened(Position position, int cell, int[] around) {
        for (int i = position.size().neighbours(cell, around) - 1; i >= 0; i--) {
            if (position.isOpen(around[i])) {
                return true;
            }
        }
        return false;
    }
}

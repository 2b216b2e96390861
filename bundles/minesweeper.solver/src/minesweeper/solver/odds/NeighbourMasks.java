package minesweeper.solver.odds;

import java.util.Arrays;
import minesweeper.engine.BoardSize;

/**
 * Neighbourhoods as bit masks. A <em>window</em> is a set of cells out of the 3 x 3 around a centre, with bit 0 at the
 * top left and bit 8 at the bottom right. This visits its cells:
 *
 * <pre>{@code
 * for (int rest = window; rest != 0; rest &= rest - 1) {
 *     int cell = grid.first(centre, rest);
 * }
 * }</pre>
 */
public final class NeighbourMasks {
    /** The window that holds only its centre. */
    public static final int CENTRE = 0b000_010_000;

    static final int WHOLE = 0b111_111_111;

    /** The bits from one row to the next in a {@link #widen widened} window. */
    static final int WIDE_ROW = 8;

    private static final int TOP_ROW = 0b000_000_111;
    private static final int MIDDLE_ROW = 0b000_111_000;
    private static final int BOTTOM_ROW = 0b111_000_000;
    private static final int LEFT_COLUMN = 0b001_001_001;
    private static final int RIGHT_COLUMN = 0b100_100_100;

    private final int width;
    private final int[] offsets = new int[9];
    private final short[] onBoard;

    NeighbourMasks(BoardSize size) {
        width = size.width();
        Arrays.setAll(offsets, bit -> (bit / 3 - 1) * width + bit % 3 - 1);
        onBoard = new short[size.cells()];
        for (int y = 0; y < size.height(); y++) {
            int rows = WHOLE & ~(y == 0 ? TOP_ROW : 0) & ~(y == size.height() - 1 ? BOTTOM_ROW : 0);
            Arrays.fill(onBoard, y * width, (y + 1) * width, (short) rows);
            onBoard[y * width] &= ~LEFT_COLUMN;
            onBoard[(y + 1) * width - 1] &= ~RIGHT_COLUMN;
        }
    }

    /** Returns the window of the cells that lie on the board, the centre included. */
    public int around(int centre) {
        return onBoard[centre];
    }

    /** Returns the first cell of a window that is not empty. */
    public int first(int centre, int window) {
        return centre + offsets[Integer.numberOfTrailingZeros(window)];
    }

    /** Returns the centre of a window as its first cell sees it. */
    static int centreFromFirst(int window) {
        return 1 << 8 >> Integer.numberOfTrailingZeros(window);
    }

    /** Redraws a window in rows of eight bits, where it can be moved about by shifting. */
    static long widen(int window) {
        return window & TOP_ROW | (window & MIDDLE_ROW) << 5 | (window & BOTTOM_ROW) << 10;
    }

    /** Undoes {@link #widen}, dropping what has been moved out of the window. */
    static int narrow(long wide) {
        return (int) (wide & TOP_ROW | wide >> 5 & MIDDLE_ROW | wide >> 10 & BOTTOM_ROW);
    }

    /** Returns for each cell the window of the cells whose mark is 1 rather than 0. */
    short[] windowsOf(byte[] marks) {
        // A margin of zeros spares the loop all tests for the edge.
        byte[] padded = new byte[marks.length + 2 * width + 1];
        System.arraycopy(marks, 0, padded, width, marks.length);
        short[] windows = new short[marks.length];
        int window = rightColumn(padded, 0);
        for (int cell = 0; cell < windows.length; cell++) {
            window = window >> 1 & ~RIGHT_COLUMN | rightColumn(padded, cell + 1);
            windows[cell] = (short) (window & onBoard[cell]);
        }
        return windows;
    }

    private int rightColumn(byte[] padded, int top) {
        return padded[top] << 2 | padded[top + width] << 5 | padded[top + 2 * width] << 8;
    }
}

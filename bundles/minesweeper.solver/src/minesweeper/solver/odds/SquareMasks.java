package minesweeper.solver.odds;

import java.util.Arrays;
import minesweeper.engine.BoardSize;

/** The windows of the classic board, which need no tables: 3 x 3, from bit 0 at the top left to bit 8. */
final class SquareMasks extends NeighbourMasks {
    private static final int WHOLE = 0b111_111_111;

    private static final int TOP_ROW = 0b000_000_111;
    private static final int MIDDLE_ROW = 0b000_111_000;
    private static final int BOTTOM_ROW = 0b111_000_000;
    private static final int LEFT_COLUMN = 0b001_001_001;
    private static final int RIGHT_COLUMN = 0b100_100_100;

    private final int width;
    private final int[] offsets = new int[9];

    SquareMasks(BoardSize size) {
        super(size);
        width = size.width();
        Arrays.setAll(offsets, bit -> (bit / 3 - 1) * width + bit % 3 - 1);
        for (int y = 0; y < size.height(); y++) {
            int rows = WHOLE & ~(y == 0 ? TOP_ROW : 0) & ~(y == size.height() - 1 ? BOTTOM_ROW : 0);
            Arrays.fill(onBoard, y * width, (y + 1) * width, (short) rows);
            onBoard[y * width] &= ~LEFT_COLUMN;
            onBoard[(y + 1) * width - 1] &= ~RIGHT_COLUMN;
        }
    }

    @Override
    public int first(int centre, int window) {
        return centre + offsets[Integer.numberOfTrailingZeros(window)];
    }

    @Override
    int centreFromFirst(int centre, int window) {
        return 1 << 8 >> Integer.numberOfTrailingZeros(window);
    }

    /** The windows of the four corners cover those of the other neighbours. */
    @Override
    boolean isRemote(int cell, Knowledge knowledge) {
        return knowledge.undecidedAround(cell) == WHOLE
                && (knowledge.openAround(cell - width - 1)
                                | knowledge.openAround(cell - width + 1)
                                | knowledge.openAround(cell + width - 1)
                                | knowledge.openAround(cell + width + 1))
                        == 0;
    }

    /** Draws the cells in the 5 x 5 around the centre, so only equal sets match. */
    @Override
    long fingerprint(int centre, int neighbour, int window) {
        return widen(window) * widen(neighbour & -neighbour);
    }

    @Override
    int withSameClues(int centre, int window, Knowledge knowledge) {
        return window;
    }

    /** Redraws a window in rows of eight bits, where it can be moved about by shifting. */
    private static long widen(int window) {
        return window & TOP_ROW | (window & MIDDLE_ROW) << 5 | (window & BOTTOM_ROW) << 10;
    }

    @Override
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

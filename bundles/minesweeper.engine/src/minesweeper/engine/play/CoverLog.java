package minesweeper.engine.play;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** Every change to a board's covers, in order. Cells that open side by side are one change, which keeps floods quick. */
final class CoverLog {
    // A change is its first cell, how many cells opened (none for a mark), and the cover that was there before.
    private static final int CELL_SHIFT = Integer.SIZE;
    private static final int COUNT_SHIFT = Byte.SIZE;

    private final LongLog changes;

    CoverLog() {
        this(new LongLog());
    }

    private CoverLog(LongLog changes) {
        this.changes = changes;
    }

    void marked(int cell, byte coverBefore) {
        changes.add((long) cell << CELL_SHIFT | coverBefore);
    }

    /** Notes that a run of blank cells has opened. */
    void opened(int first, int count) {
        if (count > 0) {
            changes.add((long) first << CELL_SHIFT | count << COUNT_SHIFT | Cover.BLANK.ordinal());
        }
    }

    int size() {
        return changes.size();
    }

    void forEachOpened(int firstChange, IntConsumer action) {
        forEachCell(firstChange, 0, action);
    }

    void forEachChanged(int firstChange, IntConsumer action) {
        forEachCell(firstChange, 1, action);
    }

    private void forEachCell(int firstChange, int cellsOfAMark, IntConsumer action) {
        for (int i = firstChange; i < changes.size(); i++) {
            long change = changes.get(i);
            int end = firstCell(change) + Math.max(cellsOfAMark, cellsOpened(change));
            for (int cell = firstCell(change); cell < end; cell++) {
                action.accept(cell);
            }
        }
    }

    /** Takes all but the first few changes back in the given covers, and returns a log of those that are left. */
    CoverLog takeBack(byte[] covers, int kept) {
        for (int i = changes.size() - 1; i >= kept; i--) {
            long change = changes.get(i);
            int first = firstCell(change);
            Arrays.fill(covers, first, first + Math.max(1, cellsOpened(change)), (byte) change);
        }
        return new CoverLog(changes.branch(kept));
    }

    private static int firstCell(long change) {
        return (int) (change >> CELL_SHIFT);
    }

    private static int cellsOpened(long change) {
        return (int) change >> COUNT_SHIFT;
    }
}

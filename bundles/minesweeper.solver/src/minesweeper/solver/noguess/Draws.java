package minesweeper.solver.noguess;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Grade;

/**
 * Random boards, nearly all of which will be thrown away. Where a row fits in a long, most can be told to lack a grade a
 * row at a time, and far sooner than by playing them.
 */
final class Draws {
    private static final int ROW_SHIFT = 10;
    private static final int COLUMN_MASK = (1 << ROW_SHIFT) - 1;

    /** Empty rows above and below the board, so that looking two rows away needs no check. */
    private static final int MARGIN = 2;

    private final BoardSize size;
    private final int firstCell;
    private final SplittableRandom random;

    /** The row and column of each cell that may hold a mine. Those that do come first. */
    private final int[] pool;

    private final long[] mines;
    private final long[] safe;
    private final long[] undecided;
    private final long[] decisive;

    Draws(BoardSize size, int firstCell, boolean opening, SplittableRandom random) {
        this.size = size;
        this.firstCell = firstCell;
        this.random = random;
        pool = IntStream.range(0, size.cells())
                .filter(cell -> opening ? !size.isNear(cell, firstCell) : cell != firstCell)
                .map(cell -> size.y(cell) << ROW_SHIFT | size.x(cell))
                .toArray();
        mines = new long[size.height() + 2 * MARGIN];
        safe = new long[mines.length];
        undecided = new long[mines.length];
        decisive = new long[mines.length];
    }

    /** Draws a board, and tells whether it may have a grade. */
    boolean next(Grade grade) {
        for (int i = 0; i < size.mines(); i++) {
            // Scaling 63 random bits spares a division, and is off by less than one part in 10^12.
            int pick = i + (int) Math.multiplyHigh(random.nextLong() >>> 1, 2L * (pool.length - i));
            int place = pool[pick];
            pool[pick] = pool[i];
            pool[i] = place;
        }
        if (size.width() > Long.SIZE) {
            return true;
        }
        fillRows();
        return !hasCoinToss() && (grade != Grade.EASY || singleNumbersClear());
    }

    void copyTo(Layout layout) {
        layout.clear();
        for (int i = 0; i < size.mines(); i++) {
            layout.flip(layout.spot(pool[i] & COLUMN_MASK, pool[i] >> ROW_SHIFT));
        }
    }

    private void fillRows() {
        Arrays.fill(mines, 0);
        for (int i = 0; i < size.mines(); i++) {
            mines[MARGIN + (pool[i] >> ROW_SHIFT)] |= 1L << (pool[i] & COLUMN_MASK);
        }
        for (int row = MARGIN; row < mines.length - MARGIN; row++) {
            safe[row] = ~mines[row] & -1L >>> -size.width();
            undecided[row] = mines[row] | safe[row];
        }
        undecided[MARGIN + size.y(firstCell)] ^= 1L << size.x(firstCell);
    }

    /** As {@link Layout#hasCoinToss}, and also for two mines on a diagonal of a box that no number can see into. */
    private boolean hasCoinToss() {
        long tosses = 0;
        for (int row = MARGIN; row < mines.length - MARGIN; row++) {
            long mine = mines[row];
            long twin = safe[row] & undecided[row];
            long mineBelow = mines[row + 1];
            long twinBelow = safe[row + 1] & undecided[row + 1];
            long beside = safe[row - 1] | safe[row] | safe[row + 1];
            long ends = safe[row - 1] | safe[row + 2];
            tosses |= (mine & twin >>> 1 | twin & mine >>> 1) & ~(beside << 1 | beside >>> 2);
            long stacked = mine & twinBelow | twin & mineBelow;
            tosses |= stacked & ~widen(ends);
            tosses |= stacked & stacked >>> 1 & (mine ^ mine >>> 1) & ~(ends << 1 | ends >>> 2);
        }
        return tosses != 0;
    }

    /** With the mines known no counting is needed: a number decides its cells if they are all mines or all safe. */
    private boolean singleNumbersClear() {
        long progress;
        do {
            progress = 0;
            for (int row = MARGIN; row < mines.length - MARGIN; row++) {
                decisive[row] = safe[row] & ~undecided[row] & ~(nearUndecided(mines, row) & nearUndecided(safe, row));
            }
            for (int row = MARGIN; row < mines.length - MARGIN; row++) {
                long decided = undecided[row] & widen(decisive[row - 1] | decisive[row] | decisive[row + 1]);
                undecided[row] ^= decided;
                progress |= decided;
            }
        } while (progress != 0);
        return !isAnyUndecided(mines) || !isAnyUndecided(safe);
    }

    private long nearUndecided(long[] kind, int row) {
        return widen(
                kind[row - 1] & undecided[row - 1] | kind[row] & undecided[row] | kind[row + 1] & undecided[row + 1]);
    }

    private boolean isAnyUndecided(long[] kind) {
        long any = 0;
        for (int row = MARGIN; row < kind.length - MARGIN; row++) {
            any |= kind[row] & undecided[row];
        }
        return any != 0;
    }

    private static long widen(long row) {
        return row | row << 1 | row >>> 1;
    }
}

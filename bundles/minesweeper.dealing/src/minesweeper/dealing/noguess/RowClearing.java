package minesweeper.dealing.noguess;

import java.util.Arrays;
import minesweeper.engine.BoardSize;

/**
 * Makes the moves of a {@link Clearing} a row at a time, on a board of squares whose rows fit in a long. With the mines known
 * nothing needs counting: a number decides its cells if they are all mines or all safe, and two numbers decide the
 * cells that they do not share if those of one are all mines and those of the other all safe.
 */
final class RowClearing {
    /** Two numbers that share a cell see no farther than this from the first. So many empty rows frame the board. */
    private static final int REACH = 3;

    /** The cells within reach of a number are bits in rows of eight, and these are its neighbours. */
    private static final long NEIGHBOURS = 0b111L << 18 | 0b101L << 26 | 0b111L << 34;

    private static final int CENTRE = REACH * Byte.SIZE + REACH;

    /** Where the numbers lie that can share a cell with the one in the centre. */
    private static final long PARTNERS = 0x3E_3E_3E_3E_3E_00L;

    private final BoardSize size;
    private final long[] mines;
    private final long[] safe;
    private final long[] undecided;

    /** The open cells that have undecided neighbours, as of the last look at their row. */
    private final long[] stuck;

    /** The cells whose neighbours have changed since they were compared with the numbers around them. */
    private final long[] toPair;

    /** A bit for each row that has changed since its numbers were last looked at. */
    private long toCheck;

    RowClearing(BoardSize size) {
        this.size = size;
        mines = new long[size.height() + 2 * REACH];
        safe = new long[mines.length];
        undecided = new long[mines.length];
        stuck = new long[mines.length];
        toPair = new long[mines.length];
    }

    static boolean fits(BoardSize size) {
        return size.isSquare() && Math.max(size.width(), size.height()) <= Long.SIZE - 2 * REACH;
    }

    void removeMines() {
        Arrays.fill(mines, 0);
    }

    void addMine(int x, int y) {
        mines[REACH + y] |= 1L << REACH + x;
    }

    /** Covers everything, and makes the first click. */
    void start(int firstCell) {
        for (int row = REACH; row < mines.length - REACH; row++) {
            undecided[row] = (1L << size.width()) - 1 << REACH;
            safe[row] = undecided[row] & ~mines[row];
            stuck[row] = 0;
        }
        decide(REACH + size.y(firstCell), 1L << REACH + size.x(firstCell));
    }

    /**
     * As {@link Layout#hasCoinToss}, and also for two mines on a diagonal of a box. It is for right after the start.
     */
    boolean hasCoinToss() {
        long tosses = 0;
        for (int row = REACH; row < mines.length - REACH; row++) {
            long mine = mines[row];
            long twin = safe[row] & undecided[row];
            long beside = safe[row - 1] | safe[row] | safe[row + 1];
            tosses |= (mine & twin >>> 1 | twin & mine >>> 1) & ~(beside << 1 | beside >>> 2);
            long stacked = mine & safe[row + 1] & undecided[row + 1] | twin & mines[row + 1];
            long ends = safe[row - 1] | safe[row + 2];
            tosses |= stacked & ~widen(ends);
            tosses |= stacked & stacked >>> 1 & (mine ^ mine >>> 1) & ~(ends << 1 | ends >>> 2);
        }
        return tosses != 0;
    }

    /** Makes every move that one number proves, and tells whether the rest follows from the mine count. */
    boolean advanceBySingleNumbers() {
        checkRows();
        return isCleared();
    }

    /** As {@link #advanceBySingleNumbers}, with the moves that two numbers prove. */
    boolean advance() {
        do {
            checkRows();
        } while (pairAny());
        return isCleared();
    }

    /** Brings a clearing of the same mines to where this one is stuck. */
    void handOver(Layout layout, Clearing clearing) {
        clearing.decideEverything();
        for (int row = REACH; row < mines.length - REACH; row++) {
            int origin = layout.spot(-REACH, row - REACH);
            for (long rest = undecided[row]; rest != 0; rest &= rest - 1) {
                clearing.undecide(origin + Long.numberOfTrailingZeros(rest));
            }
            for (long rest = stuck[row]; rest != 0; rest &= rest - 1) {
                clearing.frontier().push(origin + Long.numberOfTrailingZeros(rest));
            }
        }
    }

    private void checkRows() {
        while (toCheck != 0) {
            int row = Long.numberOfTrailingZeros(toCheck);
            toCheck &= toCheck - 1;
            long open = safe[row] & ~undecided[row];
            long nearMine = nearUndecided(mines, row);
            long nearSafe = nearUndecided(safe, row);
            stuck[row] = open & nearMine & nearSafe;
            long proven = widen(open & (nearMine ^ nearSafe));
            if (proven != 0) {
                decide(row - 1, proven);
                decide(row, proven);
                decide(row + 1, proven);
            }
        }
    }

    /** Makes the moves of the first two numbers that prove any, and tells whether there were such. */
    private boolean pairAny() {
        for (int row = REACH; row < mines.length - REACH; row++) {
            for (long rest = toPair[row] & stuck[row]; rest != 0; rest &= rest - 1) {
                int left = Long.numberOfTrailingZeros(rest) - REACH;
                long proven = provenByPairs(row, left);
                if (proven != 0) {
                    toPair[row] = rest;
                    for (int down = 0; down <= 2 * REACH; down++) {
                        decide(row - REACH + down, (proven >>> Byte.SIZE * down & 0xFF) << left);
                    }
                    return true;
                }
            }
            toPair[row] = 0;
        }
        return false;
    }

    private long provenByPairs(int row, int left) {
        long unknown = inReach(undecided, row, left);
        long mined = inReach(mines, row, left);
        long own = NEIGHBOURS & unknown;
        long proven = 0;
        for (long others = inReach(stuck, row, left) & PARTNERS; others != 0; others &= others - 1) {
            long theirs = Long.rotateLeft(NEIGHBOURS, Long.numberOfTrailingZeros(others) - CENTRE) & unknown;
            long apart = own ^ theirs;
            long minesApart = apart & mined;
            proven |= minesApart == (apart & own) | minesApart == (apart & theirs) ? apart : 0;
        }
        return proven;
    }

    private static long inReach(long[] rows, int row, int left) {
        long cells = 0;
        for (int down = 0; down <= 2 * REACH; down++) {
            cells |= (rows[row - REACH + down] >>> left & 0x7F) << Byte.SIZE * down;
        }
        return cells;
    }

    private void decide(int row, long cells) {
        long decided = undecided[row] & cells;
        if (decided != 0) {
            undecided[row] ^= decided;
            long around = widen(decided);
            toPair[row - 1] |= around;
            toPair[row] |= around;
            toPair[row + 1] |= around;
            toCheck |= 0b111L << row - 1;
        }
    }

    private long nearUndecided(long[] kind, int row) {
        return widen(
                kind[row - 1] & undecided[row - 1] | kind[row] & undecided[row] | kind[row + 1] & undecided[row + 1]);
    }

    private boolean isCleared() {
        long minesLeft = 0;
        long safeLeft = 0;
        for (int row = REACH; row < mines.length - REACH; row++) {
            minesLeft |= mines[row] & undecided[row];
            safeLeft |= safe[row] & undecided[row];
        }
        return minesLeft == 0 || safeLeft == 0;
    }

    private static long widen(long row) {
        return row | row << 1 | row >>> 1;
    }
}

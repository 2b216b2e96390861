package minesweeper.solver.strategy;

import java.util.Arrays;
import minesweeper.solver.odds.Effort;

/** The sets of layouts along one line of an {@link Endgame} search. A set is a range of the stack. */
final class LayoutStack {

    /** What a pass over a set costs beyond one step for each layout. */
    private static final int OVERHEAD = 8;

    // A guess is an int that sorts best first: its survivors negated, its uncertain neighbours, its cell.
    private static final int CELL_BITS = 6;
    private static final int SURVIVORS_SHIFT = CELL_BITS + 4;

    /** The cells that are safe in all layouts of a set, those on which they differ, and the set's hash. */
    record Summary(long safe, long uncertain, long key) {}

    private final Subgame game;
    private final Effort effort;
    private final int[] timesMined = new int[Subgame.MAX_CELLS];
    private long[] layouts;
    private int top;

    LayoutStack(Subgame game, long[] all, Effort effort) {
        this.game = game;
        this.effort = effort;
        layouts = Arrays.copyOf(all, 4 * all.length);
        top = all.length;
    }

    static int cellOf(int guess) {
        return guess & (1 << CELL_BITS) - 1;
    }

    /** Returns in how many layouts a guess is safe. */
    static int survivorsOf(int guess) {
        return -(guess >> SURVIVORS_SHIFT);
    }

    Summary summarise(int from, int to) {
        long everMined = 0;
        long alwaysMined = -1;
        long key = 0;
        for (int i = from; i < to; i++) {
            everMined |= layouts[i];
            alwaysMined &= layouts[i];
            key += WinTable.hash(layouts[i]);
        }
        effort.spend(to - from + OVERHEAD);
        return new Summary(game.all() & ~everMined, everMined & ~alwaysMined, key);
    }

    /** Returns a guess for each uncertain cell: the safest first, then those with fewer uncertain neighbours. */
    int[] guesses(int from, int to, long uncertain) {
        for (int i = from; i < to; i++) {
            for (long rest = layouts[i] & uncertain; rest != 0; rest &= rest - 1) {
                timesMined[Long.numberOfTrailingZeros(rest)]++;
            }
        }
        int[] guesses = new int[Long.bitCount(uncertain)];
        int count = 0;
        for (long rest = uncertain; rest != 0; rest &= rest - 1) {
            int cell = Long.numberOfTrailingZeros(rest);
            int survivors = to - from - timesMined[cell];
            int crowd = Long.bitCount(game.neighbours(cell) & uncertain);
            guesses[count++] = -survivors << SURVIVORS_SHIFT | crowd << CELL_BITS | cell;
            timesMined[cell] = 0;
        }
        Arrays.sort(guesses);
        effort.spend(2L * (to - from + count));
        return guesses;
    }

    /** Tells whether a cell can show more than one number. Opening any other teaches nothing. */
    boolean isInformative(int from, int to, int cell) {
        long neighbours = game.neighbours(cell);
        int shown = -1;
        for (int i = from; i < to; i++) {
            if ((layouts[i] >>> cell & 1) == 0) {
                int number = Long.bitCount(layouts[i] & neighbours);
                if (shown >= 0 && number != shown) {
                    return true;
                }
                shown = number;
            }
        }
        return false;
    }

    /** Pushes the layouts in which a cell is safe. Those in which it shows n lie from result[n] to result[n + 1]. */
    int[] pushOutcomes(int from, int to, int cell) {
        long neighbours = game.neighbours(cell);
        int[] bounds = new int[game.numbers() + 1];
        for (int i = from; i < to; i++) {
            bounds[Long.bitCount(layouts[i] & neighbours)] += (int) (~layouts[i] >>> cell) & 1;
        }
        for (int number = 0; number < bounds.length; number++) {
            top += bounds[number];
            bounds[number] = top;
        }
        if (top > layouts.length) {
            layouts = Arrays.copyOf(layouts, 2 * top);
        }
        for (int i = from; i < to; i++) {
            if ((layouts[i] >>> cell & 1) == 0) {
                layouts[--bounds[Long.bitCount(layouts[i] & neighbours)]] = layouts[i];
            }
        }
        effort.spend(to - from + OVERHEAD);
        return bounds;
    }

    /** Takes back a {@link #pushOutcomes}, given its result. */
    void pop(int[] bounds) {
        top = bounds[0];
    }
}

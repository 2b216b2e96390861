package minesweeper.engine.stats;

import java.util.BitSet;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Shape;

/**
 * ZiNi: an estimate of the fewest clicks for a player who knows the mines and may flag and chord. This is the basic
 * greedy version, which always chords where that saves the most clicks, and breaks ties column by column.
 */
public final class Zini {
    private final Minefield field;
    private final BoardSize size;
    private final Regions regions;

    /** The safe cells that are open and the mines that are flagged. */
    private final boolean[] done;

    private final byte[] premiums;
    private final Ranking ranking;
    private final int[] pending;
    private final int[] around = new int[Shape.MOST_NEIGHBOURS];
    private final int[] affected = new int[Shape.MOST_NEIGHBOURS];

    /** For each cell, the last opening that was taken out of its premium. */
    private final int[] lastOpening;

    private final BitSet chords = new BitSet();
    private int safeLeft;
    private int clicks;

    private Zini(Minefield field, Regions regions) {
        this.field = field;
        size = field.size();
        this.regions = regions;
        done = new boolean[size.cells()];
        premiums = new byte[size.cells()];
        pending = new int[size.cells()];
        lastOpening = new int[size.cells()];
        ranking = new Ranking(size.cells(), size.shape().mostNeighbours());
        safeLeft = size.cells() - size.mines();
        for (int cell = 0; cell < size.cells(); cell++) {
            if (!field.isMine(cell)) {
                adjust(cell, firstPremium(cell));
            }
        }
    }

    static int of(Minefield minefield, Regions regions) {
        return new Zini(minefield, regions).count();
    }

    /** Returns the cells on which it chords. */
    public static BitSet chords(Minefield minefield) {
        Zini zini = new Zini(minefield, new Regions(minefield));
        zini.count();
        return zini.chords;
    }

    /** The 3BV that a chord here would solve, less the clicks that it takes. */
    private int firstPremium(int cell) {
        int premium = (regions.isLoneNumber(cell) ? 1 : 0) - field.number(cell) - 2;
        if (field.isZero(cell)) {
            return premium + 1;
        }
        int count = size.neighbours(cell, around);
        for (int i = 0; i < count; i++) {
            if (regions.isLoneNumber(around[i]) || isNewOpening(i)) {
                premium++;
            }
        }
        return premium;
    }

    private boolean isNewOpening(int index) {
        int opening = regions.openingOf(around[index]);
        for (int i = 0; i < index; i++) {
            if (regions.openingOf(around[i]) == opening) {
                return false;
            }
        }
        return opening != Regions.NONE;
    }

    private int count() {
        int plainClick = 0;
        while (safeLeft > 0) {
            int best = ranking.best();
            if (best >= 0) {
                chord(cellAt(best));
                continue;
            }
            while (!solvesBbbv(cellAt(plainClick))) {
                plainClick++;
            }
            clicks++;
            open(cellAt(plainClick));
        }
        return clicks;
    }

    private boolean solvesBbbv(int cell) {
        return !done[cell] && (field.isZero(cell) || regions.isLoneNumber(cell));
    }

    private void chord(int cell) {
        chords.set(cell);
        clicks += done[cell] ? 1 : 2;
        open(cell);
        int[] block = new int[Shape.MOST_NEIGHBOURS];
        for (int i = size.neighbours(cell, block) - 1; i >= 0; i--) {
            if (!field.isMine(block[i])) {
                open(block[i]);
            } else if (!done[block[i]]) {
                done[block[i]] = true;
                clicks++;
                adjustAround(block[i], 1);
            }
        }
    }

    private void open(int cell) {
        if (done[cell]) {
            return;
        }
        uncover(cell);
        if (regions.isLoneNumber(cell)) {
            adjust(cell, -1);
            adjustAround(cell, -1);
        } else if (field.isZero(cell)) {
            spreadFrom(cell);
        }
    }

    private void spreadFrom(int zero) {
        int opening = regions.openingOf(zero);
        loseOpening(zero, opening);
        pending[0] = zero;
        for (int waiting = 1; waiting > 0; ) {
            for (int i = size.neighbours(pending[--waiting], around) - 1; i >= 0; i--) {
                int cell = around[i];
                loseOpening(cell, opening);
                if (!done[cell]) {
                    uncover(cell);
                    if (field.isZero(cell)) {
                        pending[waiting++] = cell;
                    }
                }
            }
        }
    }

    private void loseOpening(int cell, int opening) {
        if (lastOpening[cell] != opening) {
            lastOpening[cell] = opening;
            adjust(cell, -1);
        }
    }

    private void uncover(int cell) {
        done[cell] = true;
        safeLeft--;
        adjust(cell, 1);
    }

    private void adjustAround(int cell, int change) {
        for (int i = size.neighbours(cell, affected) - 1; i >= 0; i--) {
            if (!field.isMine(affected[i])) {
                adjust(affected[i], change);
            }
        }
    }

    private void adjust(int cell, int change) {
        int before = premiums[cell];
        premiums[cell] += change;
        ranking.move(size.x(cell) * size.height() + size.y(cell), before, premiums[cell]);
    }

    /** Returns the cell at a place in the column-by-column order. */
    private int cellAt(int place) {
        return size.cell(place / size.height(), place % size.height());
    }

    /** The places whose premium is 0 or more, by premium. */
    private static final class Ranking {
        /** One more than any premium: a cell and its neighbours to solve, less the chord. */
        private final int levels;

        private final int stride;
        private final long[] words;

        /** Which words are not 0, so that the first place is found without reading them all. */
        private final BitSet occupied = new BitSet();

        Ranking(int places, int mostNeighbours) {
            levels = mostNeighbours + 1;
            stride = places;
            words = new long[levels * places / Long.SIZE + 1];
            // A last bit that stays set keeps the BitSet from searching for its own end after each change.
            occupied.set(words.length);
        }

        void move(int place, int from, int to) {
            if (from >= 0) {
                int bit = bit(place, from);
                words[bit / Long.SIZE] &= ~(1L << bit);
                occupied.set(bit / Long.SIZE, words[bit / Long.SIZE] != 0);
            }
            if (to >= 0) {
                int bit = bit(place, to);
                words[bit / Long.SIZE] |= 1L << bit;
                occupied.set(bit / Long.SIZE);
            }
        }

        private int bit(int place, int premium) {
            return (levels - 1 - premium) * stride + place;
        }

        /** Returns the first place with the greatest premium, or -1. */
        int best() {
            int word = occupied.nextSetBit(0);
            return word == words.length ? -1 : (word * Long.SIZE + Long.numberOfTrailingZeros(words[word])) % stride;
        }
    }
}

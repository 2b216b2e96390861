package minesweeper.engine.stats;

import java.util.BitSet;
import java.util.function.IntPredicate;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Shape;

/** A board's openings and lone numbers, from which 3BV is counted. */
final class Regions {
    static final int NONE = 0;

    private final Minefield field;
    private final BoardSize size;
    private final BitSet loneNumbers = new BitSet();

    /** For each zero its opening, counted from 1. */
    private final int[] openingOf;

    private final int openings;

    Regions(Minefield field) {
        this.field = field;
        size = field.size();
        openingOf = new int[size.cells()];
        openings = label(field::isZero, openingOf);
        int[] around = new int[Shape.MOST_NEIGHBOURS];
        for (int cell = 0; cell < size.cells(); cell++) {
            boolean lone = !field.isMine(cell) && !field.isZero(cell);
            for (int i = lone ? size.neighbours(cell, around) - 1 : -1; i >= 0 && lone; i--) {
                lone = !field.isZero(around[i]);
            }
            loneNumbers.set(cell, lone);
        }
    }

    /** Numbers the connected groups of the member cells from 1, and returns how many there are. */
    private int label(IntPredicate member, int[] labels) {
        int[] pending = new int[labels.length];
        int[] around = new int[Shape.MOST_NEIGHBOURS];
        int groups = 0;
        for (int first = 0; first < labels.length; first++) {
            if (labels[first] != NONE || !member.test(first)) {
                continue;
            }
            labels[first] = ++groups;
            pending[0] = first;
            for (int waiting = 1; waiting > 0; ) {
                for (int i = size.neighbours(pending[--waiting], around) - 1; i >= 0; i--) {
                    if (labels[around[i]] == NONE && member.test(around[i])) {
                        labels[around[i]] = groups;
                        pending[waiting++] = around[i];
                    }
                }
            }
        }
        return groups;
    }

    BoardStats stats() {
        int islands = label(loneNumbers::get, new int[size.cells()]);
        return new BoardStats(openings + loneNumbers.cardinality(), openings, islands, Zini.of(field, this));
    }

    /** Returns how many zeros each opening has, by {@link #openingOf}. */
    int[] zerosByOpening() {
        int[] zeros = new int[openings + 1];
        for (int opening : openingOf) {
            if (opening != NONE) {
                zeros[opening]++;
            }
        }
        return zeros;
    }

    boolean isLoneNumber(int cell) {
        return loneNumbers.get(cell);
    }

    int openingOf(int cell) {
        return openingOf[cell];
    }
}

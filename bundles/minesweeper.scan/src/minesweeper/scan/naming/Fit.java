package minesweeper.scan.naming;

import java.util.Arrays;
import minesweeper.engine.BoardSize;

/** What it costs that a number does not fit its neighbours. */
final class Fit {
    /** No game shows this. */
    static final double IMPOSSIBLE = 7;

    /** The picture may be a crop, which hides some neighbours of a number at its edge. */
    private static final double CUT_OFF = 0.6;
    /** Players do set wrong flags. */
    private static final double TOO_MANY_FLAGS = 2;

    /** A lost game often has some, and may paint them so that they pass for something else. */
    private static final double TOO_MANY_IF_LOST = 0.3;

    /** A game opens all around a zero, but a flag may have been in the way. */
    private static final double UNOPENED_BY_ZERO = 2.5;

    private final BoardSize size;
    private final byte[] signs;
    private final double tooManyFlags;
    private final int[] around = new int[8];

    /** Follows the array as it changes. */
    Fit(BoardSize size, byte[] signs, boolean lost) {
        this.size = size;
        this.signs = signs;
        tooManyFlags = lost ? TOO_MANY_IF_LOST : TOO_MANY_FLAGS;
    }

    double cost(int cell) {
        int number = signs[cell];
        if (number >= Signs.COVERED) {
            return 0;
        }
        int unopened = 0;
        int mines = 0;
        int flags = 0;
        int count = size.neighbours(cell, around);
        for (int i = 0; i < count; i++) {
            int sign = signs[around[i]];
            unopened += sign >= Signs.COVERED ? 1 : 0;
            flags += sign == Signs.FLAG ? 1 : 0;
            mines += sign == Signs.MINE ? 1 : 0;
        }
        if (number > unopened + around.length - count || number < mines) {
            return IMPOSSIBLE;
        }
        if (number > unopened) {
            return CUT_OFF;
        }
        if (number == 0 && unopened > 0) {
            return UNOPENED_BY_ZERO + Math.min(unopened - 1, 4);
        }
        return mines + flags > number ? tooManyFlags : 0;
    }

    int width() {
        return size.width();
    }

    int[] neighbours(int cell) {
        return Arrays.copyOf(around, size.neighbours(cell, around));
    }

    /** Tells whether no opened cell touches a cell. */
    boolean isUnseen(int cell) {
        return Arrays.stream(neighbours(cell)).allMatch(near -> signs[near] >= Signs.COVERED);
    }
}

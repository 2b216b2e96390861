package minesweeper.scan.naming;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import minesweeper.engine.BoardSize;

/** What it costs that a number does not fit its neighbours. */
final class Fit {
    /** No game shows this. */
    static final double IMPOSSIBLE = 7;

    /** Players do set wrong flags. */
    private static final double TOO_MANY_FLAGS = 2;

    /** A game opens all around a zero, but a flag may have been in the way. */
    private static final double UNOPENED_BY_ZERO = 2.5;

    private final BoardSize size;
    private final byte[] signs;
    private final int[] around = new int[8];

    /** Follows the array as it changes. */
    Fit(BoardSize size, byte[] signs) {
        this.size = size;
        this.signs = signs;
    }

    double cost(int cell) {
        int number = signs[cell];
        if (number >= Signs.COVERED) {
            return 0;
        }
        int unopened = 0;
        int mines = 0;
        int flags = 0;
        for (int i = size.neighbours(cell, around) - 1; i >= 0; i--) {
            int sign = signs[around[i]];
            unopened += sign >= Signs.COVERED ? 1 : 0;
            flags += sign == Signs.FLAG ? 1 : 0;
            mines += sign == Signs.MINE ? 1 : 0;
        }
        if (number > unopened || number < mines) {
            return IMPOSSIBLE;
        }
        if (number == 0 && unopened > 0) {
            return UNOPENED_BY_ZERO + Math.min(unopened - 1, 4);
        }
        return mines + flags > number ? TOO_MANY_FLAGS : 0;
    }

    /** Returns the numbers that cannot be met once every certain mine and safe cell next to a number is known. */
    BitSet contradictions() {
        BitSet mines = new BitSet();
        BitSet safe = new BitSet();
        Deque<Integer> waiting = new ArrayDeque<>();
        for (int cell = 0; cell < signs.length; cell++) {
            mines.set(cell, signs[cell] == Signs.MINE);
            if (signs[cell] < Signs.COVERED) {
                safe.set(cell);
                waiting.add(cell);
            }
        }
        BitSet wrong = new BitSet();
        while (!waiting.isEmpty()) {
            int cell = waiting.remove();
            int[] near = neighbours(cell);
            int missing =
                    signs[cell] - (int) Arrays.stream(near).filter(mines::get).count();
            int[] unknown = Arrays.stream(near)
                    .filter(other -> !mines.get(other) && !safe.get(other))
                    .toArray();
            if (missing < 0 || missing > unknown.length) {
                wrong.set(cell);
            } else if (missing == 0 || missing == unknown.length) {
                for (int known : unknown) {
                    (missing == 0 ? safe : mines).set(known);
                    Arrays.stream(neighbours(known))
                            .filter(other -> signs[other] < Signs.COVERED)
                            .forEach(waiting::add);
                }
            }
        }
        return wrong;
    }

    int width() {
        return size.width();
    }

    int[] neighbours(int cell) {
        return Arrays.copyOf(around, size.neighbours(cell, around));
    }
}

package minesweeper.dealing.noguess;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;

/** A growing stack of cells. */
final class CellList {
    static final int NONE = -1;

    private int[] cells = new int[64];
    private int size;

    void push(int cell) {
        if (size == cells.length) {
            cells = Arrays.copyOf(cells, 2 * size);
        }
        cells[size++] = cell;
    }

    int pop() {
        return cells[--size];
    }

    int size() {
        return size;
    }

    int get(int index) {
        return cells[index];
    }

    /** Drops the cells that no longer qualify. */
    void retain(IntPredicate qualifies) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (qualifies.test(cells[i])) {
                cells[kept++] = cells[i];
            }
        }
        size = kept;
    }

    boolean isEmpty() {
        return size == 0;
    }

    void clear() {
        size = 0;
    }

    /** Picks any of the cells that still qualify, or {@link #NONE}. Those met that do not are dropped for good. */
    int pick(SplittableRandom random, IntPredicate qualifies) {
        while (size > 0) {
            int index = random.nextInt(size);
            if (qualifies.test(cells[index])) {
                return cells[index];
            }
            cells[index] = cells[--size];
        }
        return NONE;
    }
}

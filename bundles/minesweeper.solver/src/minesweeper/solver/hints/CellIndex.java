package minesweeper.solver.hints;

import java.util.Arrays;

/**
 * Gives indices to a few cells in the order in which they are met. A review makes millions of these, so it boxes
 * nothing.
 */
final class CellIndex {
    private static final int SCATTER = 0x9E3779B9;

    private int[] cells = new int[64];
    /** A hash table of indices plus one, which is never more than half full. */
    private int[] slots = new int[2 * cells.length];

    private int size;

    /** Returns a cell's index, giving it the next one if it is new. */
    int indexOf(int cell) {
        if (size == cells.length) {
            grow();
        }
        int slot = slotOf(cell);
        if (slots[slot] == 0) {
            cells[size++] = cell;
            slots[slot] = size;
        }
        return slots[slot] - 1;
    }

    /** Tells whether the cell is new. */
    boolean add(int cell) {
        int next = size;
        return indexOf(cell) == next;
    }

    int[] toArray() {
        return Arrays.copyOf(cells, size);
    }

    private int slotOf(int cell) {
        int mask = slots.length - 1;
        int slot = cell * SCATTER >>> Integer.numberOfLeadingZeros(mask);
        while (slots[slot] != 0 && cells[slots[slot] - 1] != cell) {
            slot = slot + 1 & mask;
        }
        return slot;
    }

    private void grow() {
        cells = Arrays.copyOf(cells, 2 * size);
        slots = new int[2 * cells.length];
        for (int index = 0; index < size; index++) {
            slots[slotOf(cells[index])] = index + 1;
        }
    }
}

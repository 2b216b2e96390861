package minesweeper.solver.odds;

import java.util.Arrays;

/** A growing list of ints, without the boxing that the inner loops cannot afford. */
public final class IntList {
    private int[] values;
    private int size;

    public IntList(int capacity) {
        values = new int[capacity];
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public int get(int index) {
        return values[index];
    }

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    public boolean contains(int value) {
        return indexOf(value) >= 0;
    }

    int indexOf(int value) {
        for (int i = 0; i < size; i++) {
            if (values[i] == value) {
                return i;
            }
        }
        return -1;
    }

    void clear() {
        size = 0;
    }

    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }

    int last() {
        return values[size - 1];
    }

    public int removeLast() {
        return values[--size];
    }

    /** Removes a value and keeps the order of the others. */
    int removeAt(int index) {
        int value = values[index];
        size--;
        for (int i = index; i < size; i++) {
            values[i] = values[i + 1];
        }
        return value;
    }
}

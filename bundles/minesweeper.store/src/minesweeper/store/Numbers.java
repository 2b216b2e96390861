package minesweeper.store;

import java.util.AbstractList;
import java.util.RandomAccess;

/** A list of numbers in one array. As objects, the ids of a long history would keep the collector busy. */
final class Numbers extends AbstractList<Long> implements RandomAccess {
    private final long[] values;

    Numbers(long[] values) {
        this.values = values;
    }

    @Override
    public Long get(int index) {
        return values[index];
    }

    @Override
    public int size() {
        return values.length;
    }
}

package minesweeper.store.sql;

import java.util.AbstractList;
import java.util.RandomAccess;

/** A list of numbers in one array. As objects, the ids of a long history would keep the collector busy. */
public final class LongList extends AbstractList<Long> implements RandomAccess {
    private final long[] values;

    public LongList(long[] values) {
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

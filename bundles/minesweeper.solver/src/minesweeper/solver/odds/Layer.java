package minesweeper.solver.odds;

import java.util.Arrays;

/** The distinct states between two groups of a sweep, each with the range of mine totals that reach it. */
final class Layer {
    /** Up to this many states, searching them in turn is quicker than hashing. */
    private static final int FEW = 8;

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private long[] states = new long[2 * FEW];
    private int[] fewest = new int[2 * FEW];
    private int[] most = new int[2 * FEW];
    private int[] starts = new int[2 * FEW];
    private int size;

    /** Open addressing over the first {@link #buckets} entries, each one more than the index of a state. */
    private int[] table = {};

    private int buckets;

    void clear() {
        size = 0;
        buckets = 0;
    }

    int size() {
        return size;
    }

    long state(int index) {
        return states[index];
    }

    int fewest(int index) {
        return fewest[index];
    }

    int most(int index) {
        return most[index];
    }

    /** Returns where the count of the layouts that reach a state with so many mines is stored. */
    int at(int index, int mines) {
        return starts[index] + mines - fewest[index];
    }

    /** Notes that a state is reached with a range of mine totals, and returns its index. */
    int reach(long state, int low, int high) {
        int index = buckets == 0 ? search(state) : lookUp(state);
        if (index < size) {
            fewest[index] = Math.min(fewest[index], low);
            most[index] = Math.max(most[index], high);
        } else {
            append(state, low, high);
        }
        return index;
    }

    /** Gives each state its counts, once all have been reached. */
    void allocate(Counts counts) {
        long end = counts.size();
        for (int i = 0; i < size; i++) {
            starts[i] = (int) end;
            end += most[i] - fewest[i] + 1;
        }
        counts.allocate((int) Math.min(end - counts.size(), Integer.MAX_VALUE));
    }

    private int search(long state) {
        int index = 0;
        while (index < size && states[index] != state) {
            index++;
        }
        return index;
    }

    private int lookUp(long state) {
        int entry = table[bucketOf(state)];
        return entry == 0 ? size : entry - 1;
    }

    private int bucketOf(long state) {
        int bucket = (int) (state * GOLDEN_RATIO >>> Long.numberOfLeadingZeros(buckets - 1));
        while (table[bucket] != 0 && states[table[bucket] - 1] != state) {
            bucket = bucket + 1 & buckets - 1;
        }
        return bucket;
    }

    private void append(long state, int low, int high) {
        if (size == states.length) {
            states = Arrays.copyOf(states, 2 * size);
            fewest = Arrays.copyOf(fewest, 2 * size);
            most = Arrays.copyOf(most, 2 * size);
            starts = new int[2 * size];
        }
        states[size] = state;
        fewest[size] = low;
        most[size] = high;
        size++;
        if (size > FEW && 2 * size > buckets) {
            rehash();
        } else if (buckets > 0) {
            table[bucketOf(state)] = size;
        }
    }

    private void rehash() {
        buckets = 8 * Integer.highestOneBit(size);
        if (table.length < buckets) {
            table = new int[buckets];
        }
        Arrays.fill(table, 0, buckets, 0);
        for (int i = 0; i < size; i++) {
            table[bucketOf(states[i])] = i + 1;
        }
    }
}

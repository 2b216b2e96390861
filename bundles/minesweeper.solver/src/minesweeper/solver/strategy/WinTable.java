package minesweeper.solver.strategy;

/** What the search knows of each set of layouts, under the sum of their hashes. */
final class WinTable {
    static final int UNKNOWN = 0;

    private long[] keys = new long[64];

    /** The wins, or an upper bound on them negated. */
    private int[] entries = new int[64];

    private int size;

    /** Scrambles a layout, so that different sets are all but certain to have different sums. */
    static long hash(long layout) {
        long mixed = (layout ^ layout >>> 31) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ mixed >>> 29) * 0xBF58476D1CE4E5B9L;
        return mixed ^ mixed >>> 32;
    }

    /** Returns a set's wins, or an upper bound that does not exceed the bar, or else {@link #UNKNOWN}. */
    int get(long key, int bar) {
        int entry = entries[bucketOf(key)];
        return entry > 0 || -entry <= bar ? Math.abs(entry) : UNKNOWN;
    }

    /** Stores the result of a search against a bar. */
    void put(long key, int wins, int bar) {
        store(key, wins > bar ? wins : -wins);
    }

    private void store(long key, int entry) {
        int bucket = bucketOf(key);
        size += entries[bucket] == UNKNOWN ? 1 : 0;
        keys[bucket] = key;
        entries[bucket] = entry;
        if (2 * size > keys.length) {
            grow();
        }
    }

    private int bucketOf(long key) {
        int mask = keys.length - 1;
        int bucket = (int) key & mask;
        while (entries[bucket] != UNKNOWN && keys[bucket] != key) {
            bucket = bucket + 1 & mask;
        }
        return bucket;
    }

    private void grow() {
        long[] oldKeys = keys;
        int[] oldEntries = entries;
        keys = new long[4 * oldKeys.length];
        entries = new int[keys.length];
        size = 0;
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldEntries[i] != UNKNOWN) {
                store(oldKeys[i], oldEntries[i]);
            }
        }
    }
}

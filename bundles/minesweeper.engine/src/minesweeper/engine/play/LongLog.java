package minesweeper.engine.play;

import java.util.Arrays;

/** A list of numbers that only grows. It is kept in chunks, so neither growing nor branching off copies much. */
final class LongLog {
    private static final int CHUNK_BITS = 9;
    private static final int CHUNK = 1 << CHUNK_BITS;

    private long[][] chunks;
    private int size;

    LongLog() {
        this(new long[1][], 0);
    }

    private LongLog(long[][] chunks, int size) {
        this.chunks = chunks;
        this.size = size;
    }

    void add(long value) {
        int chunk = size >> CHUNK_BITS;
        int at = size & CHUNK - 1;
        if (at == 0) {
            if (chunk == chunks.length) {
                chunks = Arrays.copyOf(chunks, 2 * chunk);
            }
            chunks[chunk] = new long[CHUNK];
        }
        chunks[chunk][at] = value;
        size++;
    }

    long get(int index) {
        return chunks[index >> CHUNK_BITS][index & CHUNK - 1];
    }

    int size() {
        return size;
    }

    /** Returns the numbers so far, for reading only. Later additions never touch what it reads. */
    LongLog snapshot() {
        return new LongLog(chunks, size);
    }

    /** Returns a log that starts with the first few numbers and grows by itself. The full chunks are shared. */
    LongLog branch(int count) {
        int last = count >> CHUNK_BITS;
        long[][] shared = Arrays.copyOf(chunks, last + 1);
        if (count % CHUNK != 0) {
            shared[last] = shared[last].clone();
        }
        return new LongLog(shared, count);
    }
}

package minesweeper.solver.odds;

/**
 * A stack of numbers of layouts, addressed by index. They are only ever added and multiplied, and never overflow or
 * underflow, so each is accurate to rounding and is zero only if there is no such layout.
 */
abstract sealed class Counts permits PlainCounts, WideCounts {
    /** The memory limit, at 8 or 12 bytes a number. */
    static final int LIMIT = 1 << 24;

    static final int INITIAL_CAPACITY = 256;

    private int size;

    final int size() {
        return size;
    }

    /** Adds zeros to the stack, and returns the index of the first. */
    final int allocate(int length) {
        if (length > LIMIT - size) {
            throw new TooLargeException();
        }
        int start = size;
        size += length;
        clear(start, size);
        return start;
    }

    final Series allocate(int fewest, int most) {
        return new Series(allocate(Math.max(most - fewest + 1, 0)), fewest, most);
    }

    /** Drops the numbers from an index on. */
    final void truncate(int newSize) {
        size = newSize;
    }

    /** Returns a part's share of itself and the rest, which rounding never makes 0 or 1. */
    static double share(double part, double rest) {
        if (part == 0 || rest == 0) {
            return part == 0 ? 0 : 1;
        }
        double share = part / (part + rest);
        return share == 0 ? Double.MIN_VALUE : share == 1 ? Math.nextDown(1.0) : share;
    }

    static int capacityFor(int size) {
        return Math.min(2 * size, LIMIT);
    }

    /** Sets a range to zero, making room for it if need be. */
    abstract void clear(int from, int to);

    abstract void setOne(int at);

    abstract boolean isZero(int at);

    /** Returns the natural logarithm, the same on every machine. */
    abstract double log(int at);

    /** Adds a multiple of one run of numbers to another run. */
    abstract void addMultiple(int target, int source, int length, double factor);

    /** As {@link #addMultiple}, with a factor that is itself on the stack. */
    abstract void addProduct(int target, int source, int length, int factorAt);

    /**
     * Does an {@link #addMultiple}, and returns the dot product of what it added with a third run. The result is in a
     * unit that depends only on the number at {@code scaleAt} and suits results up to that size. One too small for the
     * unit is rounded up, never to zero.
     */
    abstract double addAndWeigh(int target, int source, int length, double factor, int weights, int scaleAt);
}

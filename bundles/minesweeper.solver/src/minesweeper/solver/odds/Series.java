package minesweeper.solver.odds;

/** One number in {@link Counts} for each mine total from {@code fewest} to {@code most}, stored from {@code start}. */
record Series(int start, int fewest, int most) {
    static final Series EMPTY = new Series(0, 0, -1);

    int length() {
        return Math.max(most - fewest + 1, 0);
    }

    boolean isEmpty() {
        return most < fewest;
    }

    /** Returns where the number for a mine total is stored. */
    int at(int mines) {
        return start + mines - fewest;
    }

    /** Returns the part that lies within a range of mine totals. */
    Series within(int low, int high) {
        int from = Math.max(fewest, low);
        return new Series(at(from), from, Math.min(most, high));
    }
}

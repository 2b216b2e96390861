package minesweeper.engine.deal;

/** Lays a board's cells out as bits, and knows which of them are neighbours. An instance is for one thread. */
interface BitGrid {
    /** Returns the length of an array that holds a set of cells. */
    int words();

    /** Returns a cell's bit. */
    int spot(int cell);

    /** Writes the cells that are in a set or touch it. Bits that stand for no cell may be set too. */
    void spread(long[] set, long[] into);

    /** Returns a quick upper bound of the connected groups in the set that was spread last. */
    int mostGroups(long[] set);

    /** Takes a spot out of a set, with all that are connected to it. */
    void eraseGroup(long[] set, int first);

    static boolean has(long[] set, int spot) {
        return (set[spot >> 6] >>> spot & 1) != 0;
    }

    static void flip(long[] set, int spot) {
        set[spot >> 6] ^= 1L << spot;
    }
}

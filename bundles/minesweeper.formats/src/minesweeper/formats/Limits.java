package minesweeper.formats;

/** How much a file may hold. A real Expert replay has under 200 kB and about 10,000 events. */
final class Limits {
    static final int MAX_MEGABYTES = 64;
    static final int MAX_BYTES = MAX_MEGABYTES << 20;
    static final int MAX_EVENTS = 2_000_000;

    /** For a line of a text board, and for a header line of a RAWVF file. */
    static final int MAX_LINE = 10_000;

    private Limits() {}

    static void checkBytes(long count) throws FormatException {
        if (count > MAX_BYTES) {
            throw FormatException.of("tooLarge", MAX_MEGABYTES);
        }
    }

    static void checkEvents(int count) throws FormatException {
        if (count > MAX_EVENTS) {
            throw FormatException.of("tooManyEvents", MAX_EVENTS);
        }
    }
}

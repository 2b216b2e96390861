package minesweeper.formats;

import minesweeper.engine.BoardSize;

/** How much a file may hold. A real Expert replay has under 200 kB and about 10,000 events. */
public final class Limits {
    public static final int MAX_MEGABYTES = 64;

    public static final int MAX_EVENTS = 2_000_000;
    public static final int MAX_GRIDS = 100_000;

    /** For a line of text, and for a name or a like text in a binary file. */
    public static final int MAX_LINE = 10_000;

    /** For the lines above a board, so that a long text of another kind is refused at once. */
    public static final int MAX_HEADER_LINES = 1000;

    /** For a text without our header, in characters. The largest board as an array of numbers has half as many. */
    public static final int MAX_OTHER_TEXT = 8_000_000;

    static final int MAX_OTHER_LINES = 100_000;
    public static final int MAX_SET_GAMES = 100_000;
    public static final int MAX_GAMES_TO_OPEN = 10;

    private static final int MAX_BYTE_SIDE = 255;

    private Limits() {}

    public static void checkBytes(long count) throws FormatException {
        checkBytes(count, MAX_MEGABYTES);
    }

    public static void checkBytes(long count, int maxMegabytes) throws FormatException {
        if (count > (long) maxMegabytes << 20) {
            throw FormatException.of("tooLarge", maxMegabytes);
        }
    }

    /** For the formats that know no shapes, and keep the width and the height in a byte each. */
    public static void checkBoard(BoardSize size, FileFormat format) throws FormatException {
        if (!format.holds(size.shape())) {
            throw FormatException.of("onlySquares", format, size.shape().label());
        }
        if (size.width() > MAX_BYTE_SIDE || size.height() > MAX_BYTE_SIDE) {
            throw FormatException.of("boardTooLarge", format, MAX_BYTE_SIDE, size.width(), size.height());
        }
    }

    public static void checkOtherLines(int count) throws FormatException {
        if (count > MAX_OTHER_LINES) {
            throw FormatException.of("tooManyLines", MAX_OTHER_LINES);
        }
    }

    public static void checkEvents(int count) throws FormatException {
        if (count > MAX_EVENTS) {
            throw FormatException.of("tooManyEvents", MAX_EVENTS);
        }
    }
}

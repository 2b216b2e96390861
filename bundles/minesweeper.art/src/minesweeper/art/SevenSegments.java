package minesweeper.art;

/** Draws the digits of a counter, with the unlit segments faintly visible. */
public record SevenSegments(int lit, int unlit) implements Readout.Numerals {
    /** Clockwise from the top and then the middle bar, on a grid 100 high and 56 wide. */
    private static final String[] SEGMENTS = {
        "M10 12 L15 7 L41 7 L46 12 L40 18 L16 18 Z",
        "M47.5 13.5 L52 18 L52 44 L47.5 48.5 L41.5 43 L41.5 19.5 Z",
        "M47.5 51.5 L52 56 L52 82 L47.5 86.5 L41.5 80.5 L41.5 57 Z",
        "M10 88 L16 82 L40 82 L46 88 L41 93 L15 93 Z",
        "M8.5 51.5 L14.5 57 L14.5 80.5 L8.5 86.5 L4 82 L4 56 Z",
        "M8.5 13.5 L14.5 19.5 L14.5 43 L8.5 48.5 L4 44 L4 18 Z",
        "M10 50 L16 44.5 L40 44.5 L46 50 L40 55.5 L16 55.5 Z"
    };

    private static final int[] LIT = {0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F};
    private static final int MINUS = 0x40;

    @Override
    public void draw(Pen pen, char digit) {
        int mask = digit == '-' ? MINUS : LIT[digit - '0'];
        for (int segment = 0; segment < SEGMENTS.length; segment++) {
            pen.fill((mask >> segment & 1) == 1 ? lit : unlit, SEGMENTS[segment]);
        }
    }
}

package minesweeper.ui.board.draw;

import org.eclipse.swt.graphics.GC;

/** Draws the digits of a counter, with the unlit segments faintly visible. */
public final class SevenSegments {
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

    private static final float DIGIT_WIDTH = 0.56f;
    private static final int[] LIT = {0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F};
    private static final int MINUS = 0x40;

    private SevenSegments() {}

    public static void draw(GC gc, String digits, int width, int height, int lit, int unlit) {
        float size = Math.min(0.86f * height, 0.9f * width / digits.length() / DIGIT_WIDTH);
        float step = size * DIGIT_WIDTH;
        float left = (width - step * digits.length()) / 2;
        for (int i = 0; i < digits.length(); i++) {
            int mask = digits.charAt(i) == '-' ? MINUS : LIT[digits.charAt(i) - '0'];
            Pen pen = new Pen(gc, left + i * step, (height - size) / 2, size);
            for (int segment = 0; segment < SEGMENTS.length; segment++) {
                pen.fill((mask >> segment & 1) == 1 ? lit : unlit, SEGMENTS[segment]);
            }
        }
    }
}

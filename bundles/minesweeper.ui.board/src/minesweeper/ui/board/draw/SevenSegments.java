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

    /** The size of a decimal, and the width of the point, as a share of a whole digit's. */
    private static final float DECIMAL = 0.7f;

    private static final float POINT = 0.3f;

    private SevenSegments() {}

    /** Returns the width of a number, in whole digits. */
    public static float places(String digits, String decimals) {
        return digits.length() + (decimals.isEmpty() ? 0 : POINT + DECIMAL * decimals.length());
    }

    /** Draws a number from 0,0. Its decimals, if it has any, are smaller. */
    public static void draw(GC gc, String digits, String decimals, int width, int height, int lit, int unlit) {
        float places = places(digits, decimals);
        float size = Math.min(0.86f * height, 0.9f * width / places / DIGIT_WIDTH);
        float step = size * DIGIT_WIDTH;
        float left = (width - step * places) / 2;
        float top = (height - size) / 2;
        for (int i = 0; i < digits.length(); i++) {
            digit(new Pen(gc, left + i * step, top, size), digits.charAt(i), lit, unlit);
        }
        left += step * digits.length();
        if (!decimals.isEmpty()) {
            new Pen(gc, left, top, size).disc(lit, 8, 87, 6.5f);
        }
        for (int i = 0; i < decimals.length(); i++) {
            Pen pen = new Pen(
                    gc, left + (POINT + i * DECIMAL) * step, top + 0.93f * (1 - DECIMAL) * size, DECIMAL * size);
            digit(pen, decimals.charAt(i), lit, unlit);
        }
    }

    private static void digit(Pen pen, char digit, int lit, int unlit) {
        int mask = digit == '-' ? MINUS : LIT[digit - '0'];
        for (int segment = 0; segment < SEGMENTS.length; segment++) {
            pen.fill((mask >> segment & 1) == 1 ? lit : unlit, SEGMENTS[segment]);
        }
    }
}

package minesweeper.art;

/** Lays out the number in a counter. Its decimals, if it has any, are smaller. */
public final class Readout {
    /** Draws a digit or a minus sign, on a grid 100 high and 56 wide. */
    public interface Numerals {
        void draw(Pen pen, char sign);
    }

    private static final int LEAST_DIGITS = 3;
    private static final float DIGIT_WIDTH = 0.56f;

    /** The size of a decimal, and the width of the point, as a share of a whole digit's. */
    private static final float DECIMAL = 0.7f;

    private static final float POINT = 0.3f;

    private final int ink;
    private final Numerals numerals;

    public Readout(int ink, Numerals numerals) {
        this.ink = ink;
        this.numerals = numerals;
    }

    /** Returns the width of a number, in whole digits. */
    public static float places(String digits, String decimals) {
        return digits.length() + (decimals.isEmpty() ? 0 : POINT + DECIMAL * decimals.length());
    }

    /** Draws a number in the middle of a box at 0,0. */
    public void draw(Surface surface, String digits, String decimals, int width, int height) {
        float places = places(digits, decimals);
        float size = Math.min(0.86f * height, 0.9f * width / places / DIGIT_WIDTH);
        float step = size * DIGIT_WIDTH;
        float left = (width - step * places) / 2;
        float top = (height - size) / 2;
        for (int i = 0; i < digits.length(); i++) {
            numerals.draw(new Pen(surface, left + i * step, top, size), digits.charAt(i));
        }
        left += step * digits.length();
        if (!decimals.isEmpty()) {
            new Pen(surface, left, top, size).disc(ink, 8, 84, 6.5f);
        }
        for (int i = 0; i < decimals.length(); i++) {
            Pen pen = new Pen(
                    surface, left + (POINT + i * DECIMAL) * step, top + 0.93f * (1 - DECIMAL) * size, DECIMAL * size);
            numerals.draw(pen, decimals.charAt(i));
        }
    }

    /** Writes a number as a counter shows it: three digits, or more when three are too few. */
    public static String digits(long number) {
        String sign = number < 0 ? "-" : "";
        String plain = Long.toString(Math.abs(number));
        return sign + "0".repeat(Math.max(0, LEAST_DIGITS - sign.length() - plain.length())) + plain;
    }

    /** Returns the width of a counter with so many {@link #places}. */
    public static int width(float places, int height) {
        return Math.round(height * (0.5f * places + 0.16f));
    }
}

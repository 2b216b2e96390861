package minesweeper.art;

import java.util.Arrays;

/**
 * Draws shapes given on a 100 x 100 grid into a square of any size. An outline is written as in SVG, with the absolute
 * commands M, L, C and Z.
 */
public final class Pen {
    private final Surface surface;
    private final float left;
    private final float top;
    private final float scale;

    /** The share of its width that an outline is drawn with. */
    private final float squeeze;

    public Pen(Surface surface, float left, float top, float size) {
        this(surface, left, top, size, 1);
    }

    private Pen(Surface surface, float left, float top, float size, float squeeze) {
        this.squeeze = squeeze;
        this.surface = surface;
        this.left = left;
        this.top = top;
        scale = size / 100;
    }

    /** Returns a pen whose grid is a square of this one's. */
    Pen part(float x, float y, float size) {
        return new Pen(surface, left + x * scale, top + y * scale, size * scale);
    }

    /** Returns a pen for a square around a point. */
    public static Pen around(Surface surface, double x, double y, double size) {
        return new Pen(surface, (float) (x - size / 2), (float) (y - size / 2), (float) size);
    }

    /** Returns a pen that draws outlines narrower, with their middle at some x of this grid. */
    Pen narrowed(float share, float middle) {
        return new Pen(surface, left + (middle - 50 * share) * scale, top, 100 * scale, share);
    }

    public void fill(int rgb, String outline) {
        surface.fill(rgb, curve(outline));
    }

    public void stroke(int rgb, float width, String outline) {
        stroke(rgb, width, curve(outline));
    }

    public void disc(int rgb, float x, float y, float radius) {
        surface.fill(rgb, circle(x, y, radius));
    }

    public void ring(int rgb, float width, float x, float y, float radius) {
        stroke(rgb, width, circle(x, y, radius));
    }

    private void stroke(int rgb, float width, Curve curve) {
        surface.stroke(rgb, Math.max(1, width * scale), curve);
    }

    private Curve circle(float x, float y, float radius) {
        return Curve.circle(left + x * scale, top + y * scale, radius * scale);
    }

    private Curve curve(String outline) {
        Curve curve = new Curve();
        for (String command : outline.split("(?=[MLCZ])")) {
            curve.add(command.charAt(0), points(command.substring(1)));
        }
        return curve;
    }

    private float[] points(String numbers) {
        String[] words = Arrays.stream(numbers.split(" "))
                .filter(word -> !word.isEmpty())
                .toArray(String[]::new);
        float[] points = new float[words.length];
        for (int i = 0; i < points.length; i++) {
            points[i] = (i % 2 == 0 ? left : top) + Float.parseFloat(words[i]) * scale * (i % 2 == 0 ? squeeze : 1);
        }
        return points;
    }
}

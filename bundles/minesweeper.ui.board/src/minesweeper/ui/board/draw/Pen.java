package minesweeper.ui.board.draw;

import java.util.Arrays;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Path;

/**
 * Draws shapes given on a 100 x 100 grid into a square of any size. An outline is written as in SVG, with the absolute
 * commands M, L, C and Z.
 */
public final class Pen {
    private final GC gc;
    private final float left;
    private final float top;
    private final float scale;

    /** The share of its width that an outline is drawn with. */
    private final float squeeze;

    public Pen(GC gc, float left, float top, float size) {
        this(gc, left, top, size, 1);
    }

    private Pen(GC gc, float left, float top, float size, float squeeze) {
        this.squeeze = squeeze;
        this.gc = gc;
        this.left = left;
        this.top = top;
        scale = size / 100;
        gc.setAntialias(SWT.ON);
    }

    public static Color color(int rgb) {
        return new Color(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF);
    }

    /** Returns a pen whose grid is a square of this one's. */
    Pen part(float x, float y, float size) {
        return new Pen(gc, left + x * scale, top + y * scale, size * scale);
    }

    /** Returns a pen for a square around a point. */
    public static Pen around(GC gc, double x, double y, double size) {
        return new Pen(gc, (float) (x - size / 2), (float) (y - size / 2), (float) size);
    }

    /** Returns a pen that draws outlines narrower, with their middle at some x of this grid. */
    Pen narrowed(float share, float middle) {
        return new Pen(gc, left + (middle - 50 * share) * scale, top, 100 * scale, share);
    }

    public void fill(int rgb, String outline) {
        fill(rgb, path(outline));
    }

    public void stroke(int rgb, float width, String outline) {
        stroke(rgb, width, path(outline));
    }

    public void disc(int rgb, float x, float y, float radius) {
        fill(rgb, circle(x, y, radius));
    }

    public void ring(int rgb, float width, float x, float y, float radius) {
        stroke(rgb, width, circle(x, y, radius));
    }

    private void fill(int rgb, Path path) {
        gc.setBackground(color(rgb));
        gc.fillPath(path);
        path.dispose();
    }

    private void stroke(int rgb, float width, Path path) {
        gc.setForeground(color(rgb));
        gc.setLineAttributes(new LineAttributes(Math.max(1, width * scale), SWT.CAP_ROUND, SWT.JOIN_ROUND));
        gc.drawPath(path);
        path.dispose();
    }

    private Path circle(float x, float y, float radius) {
        Path path = new Path(gc.getDevice());
        float side = 2 * radius * scale;
        path.addArc(left + (x - radius) * scale, top + (y - radius) * scale, side, side, 0, 360);
        path.close();
        return path;
    }

    private Path path(String outline) {
        Path path = new Path(gc.getDevice());
        for (String command : outline.split("(?=[MLCZ])")) {
            float[] at = points(command.substring(1));
            switch (command.charAt(0)) {
                case 'M' -> path.moveTo(at[0], at[1]);
                case 'L' -> path.lineTo(at[0], at[1]);
                case 'C' -> path.cubicTo(at[0], at[1], at[2], at[3], at[4], at[5]);
                default -> path.close();
            }
        }
        return path;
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

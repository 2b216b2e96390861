package minesweeper.ui.board.draw;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** Grey boxes that stand out or lie sunken. */
public final class Bevels {
    public static final int GREY = 0xC0C0C0;
    public static final int LIGHT = 0xFFFFFF;
    public static final int SHADOW = 0x808080;

    private Bevels() {}

    /** Fills a box, and lights it from the top left. */
    public static void raised(GC gc, Rectangle box, int depth) {
        fill(gc, GREY, box.x, box.y, box.width, box.height);
        edge(gc, box, depth, LIGHT, SHADOW);
    }

    /** Draws the edge of a hollow, and leaves its inside. */
    public static void sunken(GC gc, Rectangle box, int depth) {
        edge(gc, box, depth, SHADOW, LIGHT);
    }

    /** Draws a mitred edge just inside a box. */
    public static void edge(GC gc, Rectangle box, int depth, int topLeft, int bottomRight) {
        int right = box.x + box.width;
        int bottom = box.y + box.height;
        fill(gc, bottomRight, right - depth, box.y, depth, box.height);
        fill(gc, bottomRight, box.x, bottom - depth, box.width, depth);
        fill(gc, topLeft, box.x, box.y, box.width - depth, depth);
        fill(gc, topLeft, box.x, box.y, depth, box.height - depth);
        gc.setAntialias(SWT.ON);
        gc.fillPolygon(new int[] {right - depth, box.y, right, box.y, right - depth, box.y + depth});
        gc.fillPolygon(new int[] {box.x, bottom - depth, box.x + depth, bottom - depth, box.x, bottom});
    }

    public static void fill(GC gc, int rgb, int x, int y, int width, int height) {
        // Unsmoothed, so that an edge between two pixels of a 150% screen stays sharp.
        gc.setAntialias(SWT.OFF);
        gc.setBackground(Pen.color(rgb));
        gc.fillRectangle(x, y, width, height);
    }
}

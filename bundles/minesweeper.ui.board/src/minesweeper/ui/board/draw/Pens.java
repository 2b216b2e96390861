package minesweeper.ui.board.draw;

import minesweeper.art.Pen;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;

/** Pens and colours for drawing in the window. */
public final class Pens {
    private Pens() {}

    public static Color color(int rgb) {
        return new Color(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF);
    }

    /** Returns a pen for a square, given its top left corner. */
    public static Pen at(GC gc, float left, float top, float size) {
        return new Pen(new GcSurface(gc), left, top, size);
    }

    /** Returns a pen for a square around a point. */
    public static Pen around(GC gc, double x, double y, double size) {
        return Pen.around(new GcSurface(gc), x, y, size);
    }
}

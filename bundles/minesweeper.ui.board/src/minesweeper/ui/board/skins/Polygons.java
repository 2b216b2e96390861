package minesweeper.ui.board.skins;

import minesweeper.ui.board.Outline;
import minesweeper.ui.board.Tile;
import minesweeper.ui.board.draw.Pen;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Path;

/** The bodies of cells that are no squares. */
final class Polygons {
    /** Below this a flag needs all the room that there is, or it would be taken for a 1. */
    private static final int SMALL_CELL = 16;

    private Polygons() {}

    /** Returns the pen for what a tile shows. A number can reach into the corners of a pointed cell. */
    static Pen pen(GC gc, Tile tile, Outline outline) {
        double size = outline.diameter();
        if (tile.number() > 0 || tile == Tile.FLAG && size < SMALL_CELL) {
            double toCorner = Math.hypot(outline.x(0) - outline.centreX(), outline.y(0) - outline.centreY());
            size = 0.75 * size + 0.5 * toCorner;
        }
        return Pen.around(gc, outline.centreX(), outline.centreY(), size);
    }

    static void fill(GC gc, int rgb, Outline outline) {
        gc.setBackground(Pen.color(rgb));
        outline.fill(gc);
    }

    /** Draws a grey button, each of whose slopes is as bright as it faces the top left. */
    static void raised(GC gc, Outline outline, int grey, int depth) {
        Outline top = outline.inset(depth);
        fill(gc, grey, outline);
        for (int edge = 0; edge < outline.corners(); edge++) {
            double light = outline.light(edge);
            int level = (int) Math.max(0x78, Math.min(0xFF, 0xC0 + Math.signum(light) * 30 + light * 55));
            fill(
                    gc,
                    level * 0x010101,
                    new Outline(
                            outline.x(edge),
                            outline.y(edge),
                            outline.x(edge + 1),
                            outline.y(edge + 1),
                            top.x(edge + 1),
                            top.y(edge + 1),
                            top.x(edge),
                            top.y(edge)));
        }
    }

    /** Fills an outline whose corners are rounded, from some way before each. */
    static void card(GC gc, int rgb, Outline outline, double rounding) {
        Path path = new Path(gc.getDevice());
        for (int corner = 0; corner < outline.corners(); corner++) {
            float[] from = towards(outline, corner, corner - 1, rounding);
            float[] to = towards(outline, corner, corner + 1, rounding);
            if (corner == 0) {
                path.moveTo(from[0], from[1]);
            } else {
                path.lineTo(from[0], from[1]);
            }
            float x = (float) outline.x(corner);
            float y = (float) outline.y(corner);
            path.cubicTo(
                    (from[0] + 2 * x) / 3,
                    (from[1] + 2 * y) / 3,
                    (to[0] + 2 * x) / 3,
                    (to[1] + 2 * y) / 3,
                    to[0],
                    to[1]);
        }
        path.close();
        gc.setAntialias(SWT.ON);
        gc.setBackground(Pen.color(rgb));
        gc.fillPath(path);
        path.dispose();
    }

    private static float[] towards(Outline outline, int corner, int other, double way) {
        double dx = outline.x(other) - outline.x(corner);
        double dy = outline.y(other) - outline.y(corner);
        double share = way / Math.hypot(dx, dy);
        return new float[] {(float) (outline.x(corner) + share * dx), (float) (outline.y(corner) + share * dy)};
    }
}

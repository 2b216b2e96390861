package minesweeper.art.skins;

import minesweeper.art.Curve;
import minesweeper.art.Pen;
import minesweeper.art.Polygon;
import minesweeper.art.Surface;

/** The bodies of cells that are no squares. */
final class Polygons {
    /** Below this a flag needs all the room that there is, or it would be taken for a 1. */
    private static final int SMALL_CELL = 16;

    private Polygons() {}

    /** Returns the pen for what a tile shows. A number can reach into the corners of a pointed cell. */
    static Pen pen(Surface surface, TileKind tile, Polygon outline) {
        double size = outline.diameter();
        if (tile.number() > 0 || tile == TileKind.FLAG && size < SMALL_CELL) {
            double toCorner = Math.hypot(outline.x(0) - outline.centreX(), outline.y(0) - outline.centreY());
            size = 0.75 * size + 0.5 * toCorner;
        }
        return Pen.around(surface, outline.centreX(), outline.centreY(), size);
    }

    /** Draws a grey button, each of whose slopes is as bright as it faces the top left. */
    static void raised(Surface surface, Polygon outline, int grey, int depth) {
        Polygon top = outline.inset(depth);
        surface.fill(grey, outline.curve());
        for (int edge = 0; edge < outline.corners(); edge++) {
            double light = outline.light(edge);
            int level = (int) Math.max(0x78, Math.min(0xFF, 0xC0 + Math.signum(light) * 30 + light * 55));
            surface.fill(
                    level * 0x010101,
                    new Polygon(
                                    outline.x(edge),
                                    outline.y(edge),
                                    outline.x(edge + 1),
                                    outline.y(edge + 1),
                                    top.x(edge + 1),
                                    top.y(edge + 1),
                                    top.x(edge),
                                    top.y(edge))
                            .curve());
        }
    }

    /** Fills an outline whose corners are rounded, from some way before each. */
    static void card(Surface surface, int rgb, Polygon outline, double rounding) {
        Curve curve = new Curve();
        for (int corner = 0; corner < outline.corners(); corner++) {
            float[] from = towards(outline, corner, corner - 1, rounding);
            float[] to = towards(outline, corner, corner + 1, rounding);
            curve.add(corner == 0 ? 'M' : 'L', from);
            float x = (float) outline.x(corner);
            float y = (float) outline.y(corner);
            curve.add(
                    'C',
                    (from[0] + 2 * x) / 3,
                    (from[1] + 2 * y) / 3,
                    (to[0] + 2 * x) / 3,
                    (to[1] + 2 * y) / 3,
                    to[0],
                    to[1]);
        }
        surface.fill(rgb, curve.add('Z'));
    }

    private static float[] towards(Polygon outline, int corner, int other, double way) {
        double dx = outline.x(other) - outline.x(corner);
        double dy = outline.y(other) - outline.y(corner);
        double share = way / Math.hypot(dx, dy);
        return new float[] {(float) (outline.x(corner) + share * dx), (float) (outline.y(corner) + share * dy)};
    }
}

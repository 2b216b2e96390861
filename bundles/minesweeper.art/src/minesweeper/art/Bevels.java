package minesweeper.art;

/** Grey boxes that stand out or lie sunken. */
public final class Bevels {
    public static final int GREY = 0xC0C0C0;
    public static final int LIGHT = 0xFFFFFF;
    public static final int SHADOW = 0x808080;

    private Bevels() {}

    /** Fills a box, and lights it from the top left. */
    public static void raised(Surface surface, Box box, int depth) {
        surface.fill(GREY, box);
        edge(surface, box, depth, LIGHT, SHADOW);
    }

    /** Draws the edge of a hollow, and leaves its inside. */
    public static void sunken(Surface surface, Box box, int depth) {
        edge(surface, box, depth, SHADOW, LIGHT);
    }

    /** Draws a mitred edge just inside a box. */
    public static void edge(Surface surface, Box box, int depth, int topLeft, int bottomRight) {
        surface.fill(bottomRight, new Box(box.right() - depth, box.y(), depth, box.height()));
        surface.fill(bottomRight, new Box(box.x(), box.bottom() - depth, box.width(), depth));
        surface.fill(topLeft, new Box(box.x(), box.y(), box.width() - depth, depth));
        surface.fill(topLeft, new Box(box.x(), box.y(), depth, box.height() - depth));
        surface.fill(topLeft, mitre(box.right() - depth, box.y(), depth));
        surface.fill(topLeft, mitre(box.x(), box.bottom() - depth, depth));
    }

    /** Returns the top left half of a square. */
    private static Curve mitre(int x, int y, int side) {
        return new Polygon(x, y, x + side, y, x, y + side).curve();
    }
}

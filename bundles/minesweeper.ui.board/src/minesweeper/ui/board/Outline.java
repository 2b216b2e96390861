package minesweeper.ui.board;

import minesweeper.art.Box;
import minesweeper.art.Polygon;
import minesweeper.ui.board.draw.GcSurface;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** The edge of a cell: a convex polygon, in points. Immutable. */
public final class Outline {

    /** The side of {@link #square}, as a share of the diameter. */
    private static final double SQUARE_SHARE = 0.84;

    private final Polygon polygon;

    /** Takes the corners clockwise, with x and y in turn. */
    public Outline(double... corners) {
        this(new Polygon(corners));
    }

    private Outline(Polygon polygon) {
        this.polygon = polygon;
    }

    /** Returns the outline of a box. */
    public static Outline of(Rectangle box) {
        int right = box.x + box.width;
        int bottom = box.y + box.height;
        return new Outline(box.x, box.y, right, box.y, right, bottom, box.x, bottom);
    }

    /** Returns the number of corners. */
    public int corners() {
        return polygon.corners();
    }

    /** Returns a corner's x. The count goes round, so any number will do. */
    public double x(int corner) {
        return polygon.x(corner);
    }

    /** Returns a corner's y. */
    public double y(int corner) {
        return polygon.y(corner);
    }

    /** Returns the x of the middle. */
    public double centreX() {
        return polygon.centreX();
    }

    /** Returns the y of the middle. */
    public double centreY() {
        return polygon.centreY();
    }

    /** Returns the width of the largest circle that fits around the middle. */
    public double diameter() {
        return polygon.diameter();
    }

    /** Tells whether it is an upright square. */
    public boolean isSquare() {
        return polygon.isSquare();
    }

    /** Returns the smallest box around it. */
    public Rectangle bounds() {
        Box box = polygon.bounds();
        return new Rectangle(box.x(), box.y(), box.width(), box.height());
    }

    /** Returns the square in its middle that a figure can use. For a square cell, that is all of it. */
    public Rectangle square() {
        if (isSquare()) {
            return bounds();
        }
        int side = 2 * (int) Math.round(SQUARE_SHARE * diameter() / 2);
        return new Rectangle(
                (int) Math.round(centreX() - side / 2.0), (int) Math.round(centreY() - side / 2.0), side, side);
    }

    /** Returns it moved to the right and down. */
    public Outline moved(double dx, double dy) {
        return new Outline(polygon.moved(dx, dy));
    }

    /** Returns it with every edge moved inwards. */
    public Outline inset(double by) {
        return inset(by, by);
    }

    /** Moves the edges that face the top left inwards by one length, and the others by another. */
    public Outline inset(double topLeft, double bottomRight) {
        return new Outline(polygon.inset(topLeft, bottomRight));
    }

    /** Tells how squarely the edge that starts at a corner faces the top left, from 1 down to -1. */
    public double light(int edge) {
        return polygon.light(edge);
    }

    /** Fills it with the background colour. */
    public void fill(GC gc) {
        GcSurface.withPath(gc, polygon.curve(), gc::fillPath);
    }

    /** Draws a line along it, in the foreground colour. */
    public void draw(GC gc) {
        GcSurface.withPath(gc, polygon.curve(), gc::drawPath);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Outline outline && polygon.equals(outline.polygon);
    }

    @Override
    public int hashCode() {
        return polygon.hashCode();
    }
}

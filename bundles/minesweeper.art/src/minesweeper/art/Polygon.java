package minesweeper.art;

import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;

/** The edge of a cell: a convex polygon, in points. Immutable. */
public final class Polygon {
    /** Corners are rounded to this part of a point, so that outlines which were moved to one place are equal. */
    private static final double GRAIN = 256;

    private final double[] corners;

    /** Takes the corners clockwise, with x and y in turn. */
    public Polygon(double... corners) {
        this.corners = new double[corners.length];
        for (int i = 0; i < corners.length; i++) {
            this.corners[i] = Math.round(corners[i] * GRAIN) / GRAIN;
        }
    }

    /** Returns the number of corners. */
    public int corners() {
        return corners.length / 2;
    }

    /** Returns a corner's x. The count goes round, so any number will do. */
    public double x(int corner) {
        return corners[2 * Math.floorMod(corner, corners())];
    }

    /** Returns a corner's y. */
    public double y(int corner) {
        return corners[2 * Math.floorMod(corner, corners()) + 1];
    }

    /** Returns the x of the middle. */
    public double centreX() {
        return mean(0);
    }

    /** Returns the y of the middle. */
    public double centreY() {
        return mean(1);
    }

    /** Returns the width of the largest circle that fits around the middle. */
    public double diameter() {
        double nearest = Double.POSITIVE_INFINITY;
        for (int edge = 0; edge < corners(); edge++) {
            nearest = Math.min(nearest, outX(edge) * (x(edge) - centreX()) + outY(edge) * (y(edge) - centreY()));
        }
        return 2 * nearest;
    }

    /** Tells whether it is an upright square. */
    public boolean isSquare() {
        return corners() == 4
                && y(0) == y(1)
                && x(1) == x(2)
                && y(2) == y(3)
                && x(3) == x(0)
                && x(1) - x(0) == y(2) - y(1);
    }

    /** Returns the smallest box around it. */
    public Box bounds() {
        double left = x(0);
        double top = y(0);
        double right = left;
        double bottom = top;
        for (int i = 2; i < corners.length; i += 2) {
            left = Math.min(left, corners[i]);
            right = Math.max(right, corners[i]);
            top = Math.min(top, corners[i + 1]);
            bottom = Math.max(bottom, corners[i + 1]);
        }
        int x = (int) Math.floor(left);
        int y = (int) Math.floor(top);
        return new Box(x, y, (int) Math.ceil(right) - x, (int) Math.ceil(bottom) - y);
    }

    /** Returns it moved to the right and down. */
    public Polygon moved(double dx, double dy) {
        double[] moved = corners.clone();
        for (int i = 0; i < moved.length; i++) {
            moved[i] += i % 2 == 0 ? dx : dy;
        }
        return new Polygon(moved);
    }

    /** Returns it with every edge moved inwards. */
    public Polygon inset(double by) {
        return inset(by, by);
    }

    /** Moves the edges that face the top left inwards by one length, and the others by another. */
    public Polygon inset(double topLeft, double bottomRight) {
        double[] inner = new double[corners.length];
        for (int corner = 0; corner < corners(); corner++) {
            int edge = corner - 1;
            double before = light(edge) > 0 ? topLeft : bottomRight;
            double after = light(corner) > 0 ? topLeft : bottomRight;
            double turn = outX(edge) * outY(corner) - outY(edge) * outX(corner);
            inner[2 * corner] = x(corner) - (before * outY(corner) - after * outY(edge)) / turn;
            inner[2 * corner + 1] = y(corner) - (after * outX(edge) - before * outX(corner)) / turn;
        }
        return new Polygon(inner);
    }

    /** Tells how squarely the edge that starts at a corner faces the top left, from 1 down to -1. */
    public double light(int edge) {
        return -(outX(edge) + outY(edge)) / Math.sqrt(2);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Polygon polygon && Arrays.equals(corners, polygon.corners);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(corners);
    }

    public Curve curve() {
        Curve curve = new Curve();
        for (int corner = 0; corner < corners(); corner++) {
            curve.add(corner == 0 ? 'M' : 'L', (float) x(corner), (float) y(corner));
        }
        return curve.add('Z');
    }

    private double mean(int axis) {
        double sum = 0;
        for (int i = axis; i < corners.length; i += 2) {
            sum += corners[i];
        }
        return sum / corners();
    }

    /** With {@link #outY}, the direction that points straight out of an edge. */
    private double outX(int edge) {
        return (y(edge + 1) - y(edge)) / length(edge);
    }

    private double outY(int edge) {
        return (x(edge) - x(edge + 1)) / length(edge);
    }

    private double length(int edge) {
        double dx = x(edge + 1) - x(edge);
        double dy = y(edge + 1) - y(edge);
        return Math.sqrt(dx * dx + dy * dy);
    }
}

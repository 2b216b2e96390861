package minesweeper.art;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** An outline of straight and bent pieces, built up step by step. */
public final class Curve {
    /** A command of SVG, which is M, L, C or Z, and its points with x and y in turn. */
    public record Step(char command, float... at) {}

    /** How far towards the corner a quarter circle's control points lie, as a share of its radius. */
    private static final float BULGE = 0.5522848f;

    private final List<Step> steps = new ArrayList<>();

    public static Curve circle(float x, float y, float radius) {
        return rounded(x - radius, y - radius, x + radius, y + radius, radius);
    }

    /** Returns a box whose corners are quarters of a circle. */
    public static Curve rounded(Box box, float radius) {
        return rounded(box.x(), box.y(), box.right(), box.bottom(), radius);
    }

    private static Curve rounded(float left, float top, float right, float bottom, float radius) {
        float near = radius * (1 - BULGE);
        return new Curve()
                .add('M', left, top + radius)
                .add('C', left, top + near, left + near, top, left + radius, top)
                .add('L', right - radius, top)
                .add('C', right - near, top, right, top + near, right, top + radius)
                .add('L', right, bottom - radius)
                .add('C', right, bottom - near, right - near, bottom, right - radius, bottom)
                .add('L', left + radius, bottom)
                .add('C', left + near, bottom, left, bottom - near, left, bottom - radius)
                .add('Z');
    }

    public Curve add(char command, float... at) {
        steps.add(new Step(command, at));
        return this;
    }

    public List<Step> steps() {
        return Collections.unmodifiableList(steps);
    }
}

package minesweeper.scan.picture;

import java.util.List;
import java.util.stream.IntStream;

/** A rectangle of whole pixels or cells. The right and bottom sides are just outside it. */
public record Box(int left, int top, int right, int bottom) {
    /** Returns the box of one pixel or cell. */
    public static Box around(int x, int y) {
        return new Box(x, y, x + 1, y + 1);
    }

    /** Returns each pixel or cell, row by row. */
    public List<Box> units() {
        return IntStream.range(0, area())
                .mapToObj(at -> around(left + at % width(), top + at / width()))
                .toList();
    }

    public int width() {
        return right - left;
    }

    public int height() {
        return bottom - top;
    }

    /** Returns the smallest box that holds both. */
    public Box union(Box other) {
        return new Box(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    /** Returns the part that lies in both, whose width or height is 0 if there is none. */
    public Box within(Box other) {
        int x = Math.max(left, other.left);
        int y = Math.max(top, other.top);
        return new Box(x, y, Math.max(x, Math.min(right, other.right)), Math.max(y, Math.min(bottom, other.bottom)));
    }

    public int area() {
        return width() * height();
    }
}

package minesweeper.engine;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Where the cells of a {@link Shape} are drawn. Each stands at a whole number of steps across and down, so that with
 * steps of whole pixels one picture of a cell serves for all that are like it.
 *
 * @param stepX a step across, in sides of a square cell of about the same area
 * @param stepY the step from one row to the next, in the same unit
 * @param stepsPerColumn the steps from one column to the next
 * @param oddRowShift the steps by which odd rows stand to the right
 * @param outlines the corners of a cell, clockwise and in steps from where it stands. Cells take them in turn along a
 *     row, and each row starts one further on. Each is convex, and with the shift reaches at most two columns and two rows
 */
public record Tiling(double stepX, double stepY, int stepsPerColumn, int oddRowShift, List<List<Corner>> outlines) {
    /** Squares side by side. */
    public static final Tiling SQUARES = new Tiling(1, 1, 1, 0, List.of(Corner.all(0, 0, 1, 0, 1, 1, 0, 1)));

    /** A point of an outline. */
    public record Corner(double x, double y) {
        /** Takes x and y in turn. */
        public static List<Corner> all(double... places) {
            return IntStream.range(0, places.length / 2)
                    .mapToObj(i -> new Corner(places[2 * i], places[2 * i + 1]))
                    .toList();
        }
    }

    /** Returns which of the outlines a cell has. */
    public int outlineOf(int x, int y) {
        return Math.floorMod(x + y, outlines.size());
    }
}

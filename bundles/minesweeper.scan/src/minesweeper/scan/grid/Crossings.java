package minesweeper.scan.grid;

import java.util.Arrays;
import minesweeper.scan.picture.Box;

/** Finds where a board ends: lines cross inside it, but on its border and in its frame they only meet or pass. */
final class Crossings {
    private static final float DRAWN = 0.6f;
    private static final int FOUND = 2;
    private static final int MISSING = -1;

    /** A part of a grid, and by how much its crossings outweigh the missing ones. */
    record Extent(CellGrid grid, int score) {}

    private Crossings() {}

    /** Returns the part of a grid that is richest in crossings. */
    static Extent extent(CellGrid grid, Lines upright, Lines level) {
        int[][] worth = new int[Math.max(grid.height(), 0)][Math.max(grid.width(), 0)];
        for (int y = 1; y < grid.height(); y++) {
            for (int x = 1; x < grid.width(); x++) {
                boolean crossing = passes(upright, grid.columns(), x, grid.rows(), y)
                        && passes(level, grid.rows(), y, grid.columns(), x);
                worth[y][x] = crossing ? FOUND : MISSING;
            }
        }
        return richest(grid, worth);
    }

    private static boolean passes(Lines lines, Axis across, int line, Axis along, int corner) {
        return isDrawn(lines, across, line, along, corner - 1) && isDrawn(lines, across, line, along, corner);
    }

    /** Tells whether an edge runs along the side of one cell. */
    static boolean isDrawn(Lines lines, Axis across, int line, Axis along, int cell) {
        return isDrawn(lines, across, line, along.pixel(cell + 0.2), along.pixel(cell + 0.8));
    }

    /** The same between two pixels. */
    static boolean isDrawn(Lines lines, Axis across, double line, int from, int to) {
        for (int place = across.pixel(line - 0.16); place < across.pixel(line + 0.16); place++) {
            if (lines.cover(place, from, to) >= DRAWN) {
                return true;
            }
        }
        return false;
    }

    private static Extent richest(CellGrid grid, int[][] worth) {
        Box best = new Box(0, 0, 0, 0);
        int bestScore = 0;
        for (int top = 1; top < grid.height(); top++) {
            if (Arrays.stream(worth[top]).noneMatch(value -> value > 0)) {
                continue;
            }
            int[] columns = new int[grid.width()];
            for (int bottom = top; bottom < grid.height(); bottom++) {
                int left = 1;
                int score = 0;
                for (int right = 1; right < grid.width(); right++) {
                    columns[right] += worth[bottom][right];
                    if (score <= 0) {
                        left = right;
                        score = 0;
                    }
                    score += columns[right];
                    if (score > bestScore) {
                        bestScore = score;
                        best = new Box(left - 1, top - 1, right + 1, bottom + 1);
                    }
                }
            }
        }
        return new Extent(grid.part(best), bestScore);
    }
}

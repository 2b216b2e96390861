package minesweeper.scan.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import minesweeper.scan.picture.Blobs;
import minesweeper.scan.picture.Picture;

/** Finds grids that have too few lines, by their digits: marks of one height that stand evenly in rows and columns. */
public final class PrintedGrids {
    private static final int MOST_PIXELS = 3_000_000;
    private static final int LEAST_CONTRAST = 36;
    private static final int LOWEST_MARK = 6;
    private static final int MOST_MARKS = 6000;
    private static final int FEWEST_MARKS = 8;
    private static final int MOST_GRIDS = 3;
    /** The widest pitch, in heights of a digit. */
    private static final double WIDEST = 5;
    /** How far a mark may be from its place, in cells. */
    private static final double ASTRAY = 0.14;
    /** How many cells it may be from one mark to the next. */
    private static final int REACH = 3;

    private record Mark(double x, double y, int height) {
        boolean isAsHighAs(Mark other) {
            return Math.abs(height - other.height) <= 1 + height / 8;
        }
    }

    private record Placed(Mark mark, int column, int row) {}

    /** From the top down. */
    private final List<Mark> marks;

    private PrintedGrids(List<Mark> marks) {
        this.marks = marks;
    }

    /** Returns the boxes of cells around the largest sets of such marks. */
    public static List<CellGrid> find(Picture picture) {
        return new PrintedGrids(marks(picture)).grids();
    }

    private static List<Mark> marks(Picture picture) {
        int step = (int) Math.ceil(Math.sqrt((double) picture.width() * picture.height() / MOST_PIXELS));
        int width = Math.max(1, picture.width() / step);
        boolean[] edges = new boolean[width * (picture.height() / step)];
        for (int at = 0; at < edges.length; at++) {
            int x = at % width * step;
            int y = at / width * step;
            int grey = Picture.grey(picture.rgb(x, y));
            edges[at] = Math.abs(Picture.grey(picture.rgb(x + step, y)) - grey)
                            + Math.abs(Picture.grey(picture.rgb(x, y + step)) - grey)
                    > LEAST_CONTRAST;
        }
        return Blobs.of(edges, width).stream()
                .map(Blobs.Blob::box)
                .filter(box -> box.height() > LOWEST_MARK && box.width() <= 1.25 * box.height())
                .limit(MOST_MARKS)
                .map(box -> new Mark(
                        step * (box.left() + box.right() + 1) / 2.0,
                        step * (box.top() + box.bottom() + 1) / 2.0,
                        step * (box.height() - 1)))
                .sorted(Comparator.comparingDouble(Mark::y))
                .toList();
    }

    private List<CellGrid> grids() {
        List<List<Placed>> found = new ArrayList<>();
        Map<Mark, Double> tried = new HashMap<>();
        for (Mark corner : marks) {
            double across = gap(corner, true);
            double down = gap(corner, false);
            // In running text, the letters are closer than they are high.
            if (Math.min(across, down) > 1.1 * corner.height()
                    && Math.max(across, down) < 1.4 * Math.min(across, down)
                    && across < 0.8 * tried.getOrDefault(corner, Double.MAX_VALUE)) {
                List<Placed> placed = spread(corner, across, down);
                if (placed.size() >= FEWEST_MARKS) {
                    placed.forEach(each -> tried.merge(each.mark(), across, Math::min));
                    found.add(placed);
                }
            }
        }
        return found.stream()
                .sorted(Comparator.comparingInt(placed -> -placed.size()))
                .limit(MOST_GRIDS)
                .map(placed -> new CellGrid(axis(placed, Placed::column, Mark::x), axis(placed, Placed::row, Mark::y)))
                .filter(grid -> Math.min(grid.width(), grid.height()) > 1)
                .toList();
    }

    /** Returns the distance to the nearest mark in the same row or column, or 0. */
    private double gap(Mark mark, boolean across) {
        return near(mark, WIDEST * mark.height()).stream()
                .filter(other -> Math.abs(across ? other.y() - mark.y() : other.x() - mark.x()) <= 0.2 * mark.height())
                .mapToDouble(other -> Math.abs(across ? other.x() - mark.x() : other.y() - mark.y()))
                .min()
                .orElse(0);
    }

    private List<Mark> near(Mark mark, double reach) {
        int first =
                Collections.binarySearch(marks, new Mark(0, mark.y() - reach, 0), Comparator.comparingDouble(Mark::y));
        List<Mark> near = new ArrayList<>();
        for (int i = first < 0 ? -first - 1 : first;
                i < marks.size() && marks.get(i).y() <= mark.y() + reach;
                i++) {
            Mark other = marks.get(i);
            if (other != mark && Math.abs(other.x() - mark.x()) <= reach && mark.isAsHighAs(other)) {
                near.add(other);
            }
        }
        return near;
    }

    /** Goes from mark to mark, so that the error of a rough pitch does not add up. */
    private List<Placed> spread(Mark corner, double across, double down) {
        List<Placed> placed = new ArrayList<>(List.of(new Placed(corner, 0, 0)));
        Set<Mark> seen = new HashSet<>(List.of(corner));
        for (int next = 0; next < placed.size(); next++) {
            Placed from = placed.get(next);
            for (Mark mark : near(from.mark(), (REACH + ASTRAY) * Math.max(across, down))) {
                double columns = (mark.x() - from.mark().x()) / across;
                double rows = (mark.y() - from.mark().y()) / down;
                if (Math.max(Math.abs(columns - Math.rint(columns)), Math.abs(rows - Math.rint(rows))) < ASTRAY
                        && corner.isAsHighAs(mark)
                        && seen.add(mark)) {
                    placed.add(new Placed(
                            mark, from.column() + (int) Math.rint(columns), from.row() + (int) Math.rint(rows)));
                }
            }
        }
        return placed;
    }

    /** Fits the middles of the cells to the marks, by least squares. */
    private static Axis axis(List<Placed> placed, ToIntFunction<Placed> index, ToDoubleFunction<Mark> place) {
        IntSummaryStatistics indices = placed.stream().mapToInt(index).summaryStatistics();
        double middle =
                placed.stream().map(Placed::mark).mapToDouble(place).average().orElseThrow();
        double moment = 0;
        double spread = 0;
        for (Placed each : placed) {
            double offset = index.applyAsInt(each) - indices.getAverage();
            moment += offset * (place.applyAsDouble(each.mark()) - middle);
            spread += offset * offset;
        }
        double pitch = moment / spread;
        return new Axis(
                middle + (indices.getMin() - indices.getAverage() - 0.5) * pitch,
                pitch,
                indices.getMax() - indices.getMin() + 1);
    }
}

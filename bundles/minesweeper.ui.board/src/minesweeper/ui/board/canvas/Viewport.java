package minesweeper.ui.board.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Tiling;
import minesweeper.engine.geometry.Geometry;
import minesweeper.engine.geometry.Place;
import minesweeper.engine.play.Game;
import minesweeper.ui.board.DrawnCell;
import minesweeper.ui.board.Outline;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/**
 * Which cells are in sight, and where. Painting and hit testing share it. It scrolls by whole cells, so no cell is ever
 * cut in two. A board that wraps shows one more place on every side, which at its edge is the ring.
 */
public final class Viewport {
    private final BoardSize size;
    private final int cellSize;
    private final int firstColumn;
    private final int firstRow;
    private final int columns;
    private final int rows;
    private final Geometry geometry;

    /** The room that one column and one row take. */
    private final Point reach;

    public Viewport(BoardSize size, int cellSize, int firstColumn, int firstRow, int columns, int rows) {
        this.size = size;
        this.cellSize = cellSize;
        this.columns = Math.max(1, Math.min(columns, size.width()));
        this.rows = Math.max(1, Math.min(rows, size.height()));
        this.firstColumn = Math.max(0, Math.min(firstColumn, size.width() - this.columns));
        this.firstRow = Math.max(0, Math.min(firstRow, size.height() - this.rows));
        geometry = new Geometry(size, cellSize);
        reach = new Point(geometry.widthOf(1), geometry.heightOf(1));
    }

    /** Returns all of a board. */
    static Viewport whole(BoardSize size, int cellSize) {
        return new Viewport(size, cellSize, 0, 0, size.width(), size.height());
    }

    /** Returns as much of a board as fits some room. */
    static Viewport within(BoardSize size, int cellSize, int width, int height) {
        Viewport one = new Viewport(size, cellSize, 0, 0, 1, 1);
        int columns = 1 + Math.floorDiv(width - one.width(), one.geometry.columnPitch());
        int rows = 1 + Math.floorDiv(height - one.height(), one.geometry.rowPitch());
        return new Viewport(size, cellSize, 0, 0, columns, rows);
    }

    public BoardSize size() {
        return size;
    }

    public int cellSize() {
        return cellSize;
    }

    public int firstColumn() {
        return firstColumn;
    }

    public int firstRow() {
        return firstRow;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    public Geometry geometry() {
        return geometry;
    }

    /** Returns the canvas's width. */
    public int width() {
        return reach.x + (columns - 1 + 2 * geometry.ring()) * geometry.columnPitch();
    }

    public int height() {
        return reach.y + (rows - 1 + 2 * geometry.ring()) * geometry.rowPitch();
    }

    /** Returns where the board's left edge is on the canvas, which is negative once it has scrolled. */
    public int left() {
        return (geometry.ring() - firstColumn) * geometry.columnPitch();
    }

    public int top() {
        return (geometry.ring() - firstRow) * geometry.rowPitch();
    }

    /** See {@link minesweeper.ui.board.BoardView#grid}. */
    public Rectangle grid() {
        return new Rectangle(left(), top(), geometry.columnPitch(), geometry.rowPitch());
    }

    /** Tells whether the cells are drawn as squares side by side, whichever of them are neighbours. */
    public boolean hasSquareCells() {
        return size.shape().tiling() == Tiling.SQUARES;
    }

    public Viewport scrolledTo(int column, int row) {
        return new Viewport(size, cellSize, column, row, columns, rows);
    }

    public Viewport centredOn(int column, int row) {
        return scrolledTo(column - columns / 2, row - rows / 2);
    }

    /** Scrolls as little as it takes to show a cell. */
    public Viewport revealing(int cell) {
        int x = size.x(cell);
        int y = size.y(cell);
        return scrolledTo(
                Math.max(Math.min(firstColumn, x), x - columns + 1), Math.max(Math.min(firstRow, y), y - rows + 1));
    }

    /** Returns the cell under a point of the canvas, or {@link Game#NO_CELL} outside what is in sight. */
    public int cellAt(int x, int y) {
        if (hasSquareCells()) {
            boolean inSight = x >= 0 && y >= 0 && x < width() && y < height();
            return inSight ? geometry.cellAt(x - left(), y - top()) : Game.NO_CELL;
        }
        return placeAt(x, y).map(geometry::cellOf).orElse(Game.NO_CELL);
    }

    /** Returns the outline under a point of the canvas, which may be one of the ring. */
    public Optional<Outline> outlineAt(int x, int y) {
        return placeAt(x, y).map(this::outline);
    }

    private Optional<Place> placeAt(int x, int y) {
        return geometry.placeAt(x - left(), y - top()).filter(place -> places().contains(place.column(), place.row()));
    }

    /** Returns a point of the canvas in a game's pixels. A cell that has scrolled out of sight is off the board. */
    public Point toInput(Geometry game, int x, int y) {
        if (scrolls() && cellAt(x, y) == Game.NO_CELL) {
            return new Point(-1 - game.ring() * game.columnPitch(), -1 - game.ring() * game.rowPitch());
        }
        if (hasSquareCells()) {
            return new Point(
                    Math.floorDiv((x - left()) * game.columnPitch(), cellSize),
                    Math.floorDiv((y - top()) * game.rowPitch(), cellSize));
        }
        Geometry.Pixel scaled = geometry.toScaleOf(game, x - left(), y - top());
        return new Point(scaled.x(), scaled.y());
    }

    /** Returns the {@link Outline#square square} in the middle of a cell. */
    public Rectangle bounds(int cell) {
        return hasSquareCells()
                ? new Rectangle(left() + size.x(cell) * cellSize, top() + size.y(cell) * cellSize, cellSize, cellSize)
                : outline(cell).square();
    }

    public Outline outline(int cell) {
        return outline(geometry.placeOf(cell));
    }

    Outline outline(Place place) {
        return new Outline(geometry.outline(place)).moved(left(), top());
    }

    /** Returns every outline in sight that shows a cell: its own, and those in the ring. */
    public List<Outline> outlines(int cell) {
        List<Outline> outlines = new ArrayList<>();
        Rectangle places = places();
        int ring = geometry.ring();
        for (int down = -ring; down <= ring; down++) {
            for (int across = -ring; across <= ring; across++) {
                Place place = new Place(size.x(cell) + across * size.width(), size.y(cell) + down * size.height());
                if (places.contains(place.column(), place.row())) {
                    outlines.add(outline(place));
                }
            }
        }
        return outlines;
    }

    /** See {@link minesweeper.ui.board.BoardView#drawnCells}. */
    public List<DrawnCell> drawnCells(Rectangle cells) {
        Rectangle places = withRing(cells).intersection(places());
        List<DrawnCell> drawn = new ArrayList<>();
        for (int i = 0; i < places.width * places.height; i++) {
            Place place = new Place(places.x + i % places.width, places.y + i / places.width);
            drawn.add(new DrawnCell(geometry.cellOf(place), outline(place)));
        }
        return drawn;
    }

    /** Returns the board's columns and rows that are in sight. */
    public Rectangle cellsInSight() {
        return nearestCells(places());
    }

    /** Returns the columns and rows of all that is drawn. */
    Rectangle places() {
        return withRing(new Rectangle(firstColumn, firstRow, columns, rows));
    }

    /** Returns those of them that an area of the canvas may touch. */
    Rectangle placesIn(Rectangle area) {
        int x = Math.floorDiv(area.x - left() - reach.x, geometry.columnPitch()) + 1;
        int y = Math.floorDiv(area.y - top() - reach.y, geometry.rowPitch()) + 1;
        int right = Math.floorDiv(area.x + area.width - 1 - left(), geometry.columnPitch());
        int bottom = Math.floorDiv(area.y + area.height - 1 - top(), geometry.rowPitch());
        return new Rectangle(x, y, right - x + 1, bottom - y + 1).intersection(places());
    }

    /** Puts the board's edge in place of the ring beside it. */
    Rectangle nearestCells(Rectangle places) {
        if (places.isEmpty()) {
            return new Rectangle(firstColumn, firstRow, 0, 0);
        }
        Rectangle first = nearestCell(places.x, places.y);
        return first.union(nearestCell(places.x + places.width - 1, places.y + places.height - 1));
    }

    private Rectangle nearestCell(int column, int row) {
        return new Rectangle(
                Math.max(0, Math.min(size.width() - 1, column)), Math.max(0, Math.min(size.height() - 1, row)), 1, 1);
    }

    /** Returns the box around the places of a row, from one column to another. */
    Rectangle boxAround(int row, int from, int to) {
        if (hasSquareCells()) {
            return new Rectangle(
                    left() + from * cellSize, top() + row * cellSize, (to - from + 1) * cellSize, cellSize);
        }
        Rectangle first = outline(new Place(from, row)).bounds();
        return from == to ? first : first.union(outline(new Place(to, row)).bounds());
    }

    private Rectangle withRing(Rectangle cells) {
        int ring = geometry.ring();
        return new Rectangle(cells.x - ring, cells.y - ring, cells.width + 2 * ring, cells.height + 2 * ring);
    }

    boolean scrollsSideways() {
        return columns < size.width();
    }

    boolean scrollsDown() {
        return rows < size.height();
    }

    public boolean scrolls() {
        return scrollsSideways() || scrollsDown();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Viewport view
                && size.equals(view.size)
                && cellSize == view.cellSize
                && places().equals(view.places());
    }

    @Override
    public int hashCode() {
        return Objects.hash(size, cellSize, places());
    }
}

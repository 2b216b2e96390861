package minesweeper.scan.grid;

import minesweeper.scan.picture.Box;

/** Where the cells of a board are. They are numbered row by row. */
public record CellGrid(Axis columns, Axis rows) {
    public int width() {
        return columns.count();
    }

    public int height() {
        return rows.count();
    }

    public int cells() {
        return width() * height();
    }

    /** Returns the pixels of all cells, which may reach a little outside the picture. */
    public Box box() {
        return new Box(columns.pixel(0), rows.pixel(0), columns.pixel(width()), rows.pixel(height()));
    }

    /** Returns the pixels of one cell. */
    public Box box(int cell) {
        int x = cell % width();
        int y = cell / width();
        return new Box(columns.pixel(x), rows.pixel(y), columns.pixel(x + 1), rows.pixel(y + 1));
    }

    /** Returns the cells along one side. */
    public int[] cellsAlong(Side side) {
        return side.line(new Box(0, 0, width(), height()), 0).units().stream()
                .mapToInt(cell -> cell.top() * width() + cell.left())
                .toArray();
    }

    /** Returns the grid of a box of columns and rows, which may reach outside this one. */
    public CellGrid part(Box cells) {
        return new CellGrid(columns.part(cells.left(), cells.right()), rows.part(cells.top(), cells.bottom()));
    }

    /** Tells whether all cells of another grid are, near enough, cells of this one. */
    public boolean holds(CellGrid other) {
        return columns.holds(other.columns) && rows.holds(other.rows);
    }

    /** Returns a cell's longer side over its shorter one. */
    public double oblongness() {
        return Math.max(columns.pitch(), rows.pitch()) / Math.min(columns.pitch(), rows.pitch());
    }
}

package minesweeper.ui.board.canvas;

import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Game;
import org.eclipse.swt.graphics.Rectangle;

/**
 * Which cells are in sight, and where. Painting and hit testing share it. It scrolls by whole cells, so no cell is ever
 * cut in two.
 */
public record Viewport(BoardSize size, int cellSize, int firstColumn, int firstRow, int columns, int rows) {
    public Viewport {
        columns = Math.max(1, Math.min(columns, size.width()));
        rows = Math.max(1, Math.min(rows, size.height()));
        firstColumn = Math.max(0, Math.min(firstColumn, size.width() - columns));
        firstRow = Math.max(0, Math.min(firstRow, size.height() - rows));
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
        boolean inSight = x >= 0 && y >= 0 && x < columns * cellSize && y < rows * cellSize;
        return inSight ? size.cell(firstColumn + x / cellSize, firstRow + y / cellSize) : Game.NO_CELL;
    }

    public Rectangle bounds(int cell) {
        return new Rectangle(left() + size.x(cell) * cellSize, top() + size.y(cell) * cellSize, cellSize, cellSize);
    }

    /** Returns the columns and rows in sight that an area of the canvas touches. */
    Rectangle cellsIn(Rectangle area) {
        int x = area.x / cellSize;
        int y = area.y / cellSize;
        int right = Math.min(columns, (area.x + area.width + cellSize - 1) / cellSize);
        int bottom = Math.min(rows, (area.y + area.height + cellSize - 1) / cellSize);
        return new Rectangle(firstColumn + x, firstRow + y, Math.max(0, right - x), Math.max(0, bottom - y));
    }

    /** Returns where the board's left edge is on the canvas, which is negative once it has scrolled. */
    public int left() {
        return -firstColumn * cellSize;
    }

    public int top() {
        return -firstRow * cellSize;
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
}

package minesweeper.session.tabs;

/**
 * How a tab shows its board.
 *
 * @param zoom a cell size, or 0 to fit the board
 * @param column the first one in sight, as is the row
 */
public record TabView(int zoom, int column, int row) {}

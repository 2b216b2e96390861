package minesweeper.session.tabs;

/**
 * How a tab shows its board.
 *
 * @param zoom a cell size, 0 to follow the preferences, or -1 to fit the board whatever they say
 * @param column the first one in sight, as is the row
 */
public record TabView(int zoom, int column, int row) {}

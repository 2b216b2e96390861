package minesweeper.session.tabs;

/**
 * How a tab shows its board.
 *
 * @param zoom a cell size, 0 to follow the preferences, or -1 to fit the board whatever they say
 * @param column the first column in sight
 * @param row the first row in sight
 */
public record TabView(int zoom, int column, int row) {
    /** The view of a tab that has not been zoomed or scrolled. */
    public static final TabView USUAL = new TabView(0, 0, 0);
}

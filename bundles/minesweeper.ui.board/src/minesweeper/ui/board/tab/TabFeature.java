package minesweeper.ui.board.tab;

/**
 * A feature of ours that every board tab has; contributed through {@code minesweeper.ui.board.tabFeatures}. Unlike an
 * overlay it sees the whole tab, mines included. One is made for each tab, soon after its first paint.
 */
public interface TabFeature {
    /** Called once. The feature hears of the tab through its listeners, and ends with its panel. */
    void attach(BoardTab tab);
}

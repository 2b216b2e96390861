package minesweeper.ui.board;

import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/**
 * Something drawn over the cells; contributed through {@code minesweeper.ui.board.overlays}. An instance is made each
 * time it is switched on for a tab. It is not painted while a pause covers the board.
 */
public interface Overlay {
    /** Called first, and once. */
    void attach(BoardView board);

    /** Called after a cell was opened or marked, or the game replaced. Slow work belongs in a job. */
    default void positionChanged() {}

    /** Called when the tab has another game or a move was undone, before {@link #positionChanged}. */
    default void gameReplaced() {}

    /** Called whenever a replay shows another moment, even if no cell has changed. */
    default void replayMoved() {}

    /**
     * Draws over freshly painted tiles.
     *
     * @param cells the columns and rows that were painted, all of them on the board
     */
    void paint(GC gc, Rectangle cells);

    /** Called last, to free what the overlay holds. */
    default void dispose() {}
}

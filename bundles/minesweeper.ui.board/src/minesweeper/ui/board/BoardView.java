package minesweeper.ui.board;

import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import org.eclipse.swt.graphics.Rectangle;

/**
 * A board as an {@link Overlay} sees it.
 *
 * @noimplement Later releases may add methods.
 */
public interface BoardView {
    /** Returns the width, height and mine count. */
    BoardSize size();

    /** Returns a snapshot of what the player sees, which may be handed to another thread. */
    Position position();

    /** Returns where a cell is painted, in the coordinates of {@link Overlay#paint}. */
    Rectangle cellBounds(int cell);

    /** Asks for one cell to be painted again. */
    void redraw(int cell);

    /** Asks for every visible cell to be painted again. */
    void redraw();
}

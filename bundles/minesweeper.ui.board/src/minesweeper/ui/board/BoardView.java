package minesweeper.ui.board;

import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;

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

    /** Returns the {@link Outline#square square} in the middle of a cell, in the coordinates of {@link Overlay#paint}. */
    Rectangle cellBounds(int cell);

    /** Returns the edge of a cell, in the same coordinates. */
    Outline cellOutline(int cell);

    /** Returns the cells of some columns and rows that are in sight, and those of the ring beside them, if any. */
    List<DrawnCell> drawnCells(Rectangle cells);

    /** Returns the board's top left corner, and as a size the way from one column and one row to the next. */
    Rectangle grid();

    /** Asks for one cell to be painted again. */
    void redraw(int cell);

    /** Asks for every visible cell to be painted again. */
    void redraw();

    /** Returns what a cell shows. */
    Tile tile(int cell);

    /** Returns the columns and rows that are in sight. */
    Rectangle cellsInSight();

    /** Returns the control that the cells are painted on, for its display, its screen and its end. Do not change it. */
    Control control();

    /** Puts a sentence under the board, until the next move. */
    void say(String text);

    /** Tells whether the game is being watched, and not played. */
    boolean isReplay();

    /** Tells whether the game has been won or lost, at the moment shown. */
    boolean isOver();

    /** Returns where the pointer has been. It costs nothing, however long the game. */
    PointerPath pointerPath();
}

package minesweeper.ui.board.canvas;

import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;

/** Something that stands beside a board. */
public interface SidePanel {
    Control control();

    /** Returns the size that it wants if it may be at most so high. */
    Point sizeWithin(int height);
}

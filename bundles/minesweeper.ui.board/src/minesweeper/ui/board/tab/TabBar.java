package minesweeper.ui.board.tab;

import org.eclipse.swt.widgets.Composite;

/** What stands under the board for as long as a tab holds one game. */
abstract class TabBar extends Composite {
    TabBar(Composite parent, int style) {
        super(parent, style);
    }

    /** Shows how things stand. It is called at every change, so it must be quick. */
    abstract void follow();
}

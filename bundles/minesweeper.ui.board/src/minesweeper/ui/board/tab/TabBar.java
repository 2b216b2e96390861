package minesweeper.ui.board.tab;

import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** What stands under the board for as long as a tab holds one game. */
public abstract class TabBar extends Composite {
    protected TabBar(Composite parent, int style) {
        super(parent, style);
    }

    /** On so low a screen, Expert fits only over a bar that is lower than usual. */
    public static boolean isScreenLow(Control control) {
        return control.getMonitor().getClientArea().height < 440;
    }

    /** Shows how things stand. It is called at every change, so it must be quick. */
    protected abstract void follow();
}

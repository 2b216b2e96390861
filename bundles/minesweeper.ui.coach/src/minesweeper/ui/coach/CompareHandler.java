package minesweeper.ui.coach;

import minesweeper.ui.services.handlers.WindowHandler;
import org.eclipse.ui.IWorkbenchWindow;

/** Shows the coach's comparison. */
public final class CompareHandler extends WindowHandler {
    @Override
    protected void execute(IWorkbenchWindow window) {
        CoachView.openComparison(window.getActivePage());
    }
}

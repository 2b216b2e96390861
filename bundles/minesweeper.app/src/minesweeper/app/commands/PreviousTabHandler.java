package minesweeper.app.commands;

import minesweeper.ui.services.handlers.WindowHandler;
import org.eclipse.ui.IWorkbenchWindow;

/** Goes to the previous board or, from a view, to the previous view. */
public final class PreviousTabHandler extends WindowHandler {
    @Override
    protected void execute(IWorkbenchWindow window) {
        Parts.step(window, Parts.likeActive(window), -1);
    }
}

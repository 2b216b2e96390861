package minesweeper.app.commands;

import minesweeper.ui.services.handlers.WindowHandler;
import org.eclipse.ui.IWorkbenchWindow;

/** Goes to the next board or, from a view, to the next view. */
public final class NextTabHandler extends WindowHandler {
    @Override
    protected void execute(IWorkbenchWindow window) {
        Parts.step(window, Parts.likeActive(window), 1);
    }
}

package minesweeper.app.commands;

import minesweeper.ui.services.handlers.WindowHandler;
import org.eclipse.ui.IWorkbenchWindow;

/** Ends the program. Games are kept, so there is nothing to ask. */
public final class ExitHandler extends WindowHandler {
    @Override
    protected void execute(IWorkbenchWindow window) {
        window.getWorkbench().close();
    }
}

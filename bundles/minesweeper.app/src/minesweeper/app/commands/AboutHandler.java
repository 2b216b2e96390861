package minesweeper.app.commands;

import minesweeper.app.help.AboutDialog;
import minesweeper.ui.services.handlers.WindowHandler;
import org.eclipse.ui.IWorkbenchWindow;

/** Shows the version, licence and notices. */
public final class AboutHandler extends WindowHandler {
    @Override
    protected void execute(IWorkbenchWindow window) {
        new AboutDialog(window.getShell()).open();
    }
}

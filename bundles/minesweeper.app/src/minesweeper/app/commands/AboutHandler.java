package minesweeper.app.commands;

import minesweeper.app.help.AboutDialog;
import org.eclipse.ui.IWorkbenchWindow;

/** Shows the version, licence and notices. */
public final class AboutHandler extends WindowHandler {
    @Override
    void execute(IWorkbenchWindow window) {
        new AboutDialog(window.getShell()).open();
    }
}

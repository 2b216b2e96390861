package minesweeper.app.commands;

import minesweeper.app.help.HowToPlayDialog;
import org.eclipse.ui.IWorkbenchWindow;

/** Shows the rules. */
public final class HowToPlayHandler extends WindowHandler {
    @Override
    void execute(IWorkbenchWindow window) {
        new HowToPlayDialog(window.getShell()).open();
    }
}

package minesweeper.app.commands;

import minesweeper.app.help.HowToPlayDialog;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.handlers.WindowHandler;
import org.eclipse.ui.IWorkbenchWindow;

/** Shows the rules. */
public final class HowToPlayHandler extends WindowHandler {
    @Override
    protected void execute(IWorkbenchWindow window) {
        new HowToPlayDialog(
                        window.getShell(),
                        Look.preferred(Services.of(window.getActivePage()).settings()))
                .open();
    }
}

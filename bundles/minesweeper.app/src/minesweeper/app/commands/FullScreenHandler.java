package minesweeper.app.commands;

import minesweeper.ui.services.handlers.WindowHandler;
import org.eclipse.ui.IWorkbenchWindow;

/** Enters or leaves full screen. */
public final class FullScreenHandler extends WindowHandler {
    @Override
    protected void execute(IWorkbenchWindow window) {
        window.getShell().setFullScreen(!window.getShell().getFullScreen());
    }
}

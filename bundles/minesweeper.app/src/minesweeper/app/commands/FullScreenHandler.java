package minesweeper.app.commands;

import org.eclipse.ui.IWorkbenchWindow;

/** Enters or leaves full screen. */
public final class FullScreenHandler extends WindowHandler {
    @Override
    void execute(IWorkbenchWindow window) {
        window.getShell().setFullScreen(!window.getShell().getFullScreen());
    }
}

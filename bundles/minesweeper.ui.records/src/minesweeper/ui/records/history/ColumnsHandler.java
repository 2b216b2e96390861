package minesweeper.ui.records.history;

import minesweeper.ui.services.Services;
import minesweeper.ui.services.handlers.WindowHandler;
import org.eclipse.ui.IWorkbenchWindow;

/** Lets the player choose the history's columns. */
public final class ColumnsHandler extends WindowHandler {
    @Override
    protected void execute(IWorkbenchWindow window) {
        ChosenColumns.openChooser(window.getShell(), Services.of(window));
    }
}

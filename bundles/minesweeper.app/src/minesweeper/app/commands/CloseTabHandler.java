package minesweeper.app.commands;

import minesweeper.ui.services.handlers.WindowHandler;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;

/** Closes the board or view that has the focus. */
public final class CloseTabHandler extends WindowHandler {
    @Override
    protected void execute(IWorkbenchWindow window) {
        IWorkbenchPage page = window.getActivePage();
        if (page.getActivePart() instanceof IViewPart view) {
            page.hideView(view);
        } else if (page.getActiveEditor() != null) {
            page.closeEditor(page.getActiveEditor(), false);
        }
    }
}

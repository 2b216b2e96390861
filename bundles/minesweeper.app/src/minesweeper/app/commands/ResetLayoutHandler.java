package minesweeper.app.commands;

import minesweeper.ui.board.editor.TabRows;
import minesweeper.ui.services.handlers.WindowHandler;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;

/** Puts the views back in their first places, and all boards in one row of tabs. No board is closed. */
public final class ResetLayoutHandler extends WindowHandler {
    @Override
    protected void execute(IWorkbenchWindow window) {
        IWorkbenchPage page = window.getActivePage();
        IEditorPart active = page.getActiveEditor();
        TabRows.gather(page);
        page.resetPerspective();
        if (active != null) {
            page.activate(active);
        }
    }
}

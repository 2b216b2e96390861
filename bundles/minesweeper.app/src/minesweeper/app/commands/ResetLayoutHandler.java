package minesweeper.app.commands;

import java.util.List;
import minesweeper.ui.services.handlers.WindowHandler;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;

/** Puts the views back in their first places, and all boards in one row of tabs. No board is closed. */
public final class ResetLayoutHandler extends WindowHandler {
    @Override
    protected void execute(IWorkbenchWindow window) {
        IWorkbenchPage page = window.getActivePage();
        IEditorPart active = page.getActiveEditor();
        EModelService models = window.getService(EModelService.class);
        List<MPart> boards = Parts.boards(window);
        for (MPart board : boards) {
            if (board.getParent() != boards.get(0).getParent()) {
                models.move(board, boards.get(0).getParent());
            }
        }
        page.resetPerspective();
        if (active != null) {
            page.activate(active);
        }
    }
}

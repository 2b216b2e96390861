package minesweeper.app.commands;

import minesweeper.ui.services.handlers.WindowHandler;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchWindow;

/** Moves the focus through the boards and views that are in sight. */
public final class NextPaneHandler extends WindowHandler {
    @Override
    protected void execute(IWorkbenchWindow window) {
        EPartService service = window.getService(EPartService.class);
        Parts.step(
                window,
                Parts.all(window).stream()
                        .filter(part -> service.isPartVisible(part)
                                && part.getWidget() instanceof Control control
                                && control.isVisible())
                        .toList(),
                1);
    }
}

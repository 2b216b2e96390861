package minesweeper.ui.services.jobs;

import org.eclipse.swt.SWTException;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;

/** The way back from a job. */
public final class UiThread {
    private UiThread() {}

    /** Runs an action on the UI thread soon, unless the program is ending. */
    public static void later(Runnable action) {
        try {
            IWorkbench workbench = PlatformUI.getWorkbench();
            workbench.getDisplay().asyncExec(() -> {
                // Waiting actions still run while the workbench shuts down, when its services are gone.
                if (!workbench.isClosing()) {
                    action.run();
                }
            });
        } catch (SWTException | IllegalStateException ended) {
            return;
        }
    }

    /** Runs an action on the UI thread soon, if a widget is still there then. */
    public static void later(Widget owner, Runnable action) {
        later(() -> {
            if (!owner.isDisposed()) {
                action.run();
            }
        });
    }
}

package minesweeper.app.commands;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;

/** A command that needs only the window. */
abstract class WindowHandler extends AbstractHandler {
    abstract void execute(IWorkbenchWindow window);

    @Override
    public final @Nullable Object execute(@Nullable ExecutionEvent event) {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindow(event);
        if (window != null) {
            execute(window);
        }
        return null;
    }
}

package minesweeper.ui.services.handlers;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;

/** A command that needs nothing but the window. */
public abstract class WindowHandler extends AbstractHandler {
    protected abstract void execute(IWorkbenchWindow window);

    @Override
    @NonNullByDefault({})
    public final Object execute(ExecutionEvent event) throws ExecutionException {
        execute(HandlerUtil.getActiveWorkbenchWindowChecked(event));
        return null;
    }
}

package minesweeper.ui.services.handlers;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.handlers.IHandlerActivation;
import org.eclipse.ui.handlers.IHandlerService;

/** Makes a command do something else while one tab is the active one. */
public final class LocalHandler extends AbstractHandler {
    private final Runnable action;

    private LocalHandler(Runnable action) {
        this.action = action;
    }

    public static IHandlerActivation activate(IWorkbenchPartSite site, String commandId, Runnable action) {
        return site.getService(IHandlerService.class).activateHandler(commandId, new LocalHandler(action));
    }

    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) {
        action.run();
        return null;
    }
}

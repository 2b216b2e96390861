package minesweeper.app.tests;

import minesweeper.ui.services.Services;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;

/** The running product, for tests on its UI thread. */
final class Workbench {
    private Workbench() {}

    static IWorkbenchWindow window() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0];
    }

    static IWorkbenchPage page() {
        return window().getActivePage();
    }

    static <T> T service(Class<T> type) {
        return window().getService(type);
    }

    static Services services() {
        return Services.of(window());
    }

    static void execute(String command) throws CommandException {
        service(IHandlerService.class).executeCommand(command, null);
        settle();
    }

    /** Handles all events that are waiting. */
    static void settle() {
        while (Display.getCurrent().readAndDispatch()) {
            Thread.onSpinWait();
        }
    }
}

package minesweeper.app.commands;

import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.IHandlerService;

/** Gives About, Preferences and Quit in the application menu of macOS to our commands. */
public final class SystemMenu {
    private static final Map<Integer, String> COMMANDS = Map.of(
            SWT.ID_ABOUT, "minesweeper.about",
            SWT.ID_PREFERENCES, "minesweeper.preferences",
            SWT.ID_QUIT, "minesweeper.exit");

    private SystemMenu() {}

    /** Other systems have no such menu. */
    public static void hook(@Nullable Menu menu, IWorkbenchWindow window) {
        for (MenuItem item : menu == null ? new MenuItem[0] : menu.getItems()) {
            String command = COMMANDS.get(item.getID());
            if (command != null) {
                item.addListener(SWT.Selection, event -> {
                    // Or else Quit would go on to dispose of the display under the workbench.
                    event.doit = false;
                    run(command, window, item.getID() == SWT.ID_QUIT);
                });
            }
        }
    }

    /** This menu stays in reach while a dialog is open, but no second one is to open over that. */
    private static void run(String command, IWorkbenchWindow window, boolean evenUnderADialog) {
        if (evenUnderADialog || Stream.of(window.getShell().getShells()).noneMatch(Shell::isVisible)) {
            SafeRunner.run(() -> window.getService(IHandlerService.class).executeCommand(command, null));
        }
    }
}

package minesweeper.ui.services.widgets;

import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.common.NotDefinedException;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.keys.IBindingService;

/** Puts commands in a menu that is filled anew each time it opens, each with its name and key. */
public record CommandItems(IWorkbenchWindow window, Menu menu) {
    /** Adds the commands that are installed, after a line if the menu has entries already. */
    public void addGroup(String... ids) {
        boolean needsLine = menu.getItemCount() > 0;
        for (String id : ids) {
            if (window.getService(ICommandService.class).getDefinedCommandIds().contains(id)) {
                if (needsLine) {
                    new MenuItem(menu, SWT.SEPARATOR);
                    needsLine = false;
                }
                add(id, SWT.PUSH);
            }
        }
    }

    /** Adds a command that switches something on and off. */
    public void addSwitch(String id, boolean on) {
        add(id, SWT.CHECK).setSelection(on);
    }

    private MenuItem add(String id, int style) {
        Command command = window.getService(ICommandService.class).getCommand(id);
        String key = window.getService(IBindingService.class).getBestActiveBindingFormattedFor(id);
        MenuItem item = new MenuItem(menu, style);
        item.setText(name(command) + (key == null ? "" : "\t" + key));
        item.setEnabled(applies(window, command));
        item.addListener(
                SWT.Selection,
                event -> SafeRunner.run(
                        () -> window.getService(IHandlerService.class).executeCommand(id, null)));
        return item;
    }

    /** Tells whether a command can run on the tab or view that is active now. */
    public static boolean applies(IWorkbenchWindow window, Command command) {
        command.setEnabled(window.getService(IHandlerService.class).getCurrentState());
        return command.isEnabled();
    }

    public static String name(Command command) {
        try {
            return command.getName();
        } catch (NotDefinedException gone) {
            return command.getId();
        }
    }
}

package minesweeper.app.tests;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;

/** Works in a dialog while the command that opened it waits. */
final class Dialogs {
    private Dialogs() {}

    /** Runs a command, and an action in its dialog. The dialog is cancelled unless the action has closed it. */
    static void in(String command, Consumer<Shell> action) throws CommandException {
        List<Throwable> faults = new ArrayList<>();
        whenOpen(dialog -> {
            try {
                action.accept(dialog);
            } catch (RuntimeException | AssertionError fault) {
                faults.add(fault);
            }
            if (!dialog.isDisposed()) {
                dialog.close();
            }
        });
        Workbench.execute(command);
        if (!faults.isEmpty()) {
            throw new AssertionError(faults.get(0));
        }
    }

    static void accept(Shell dialog) {
        dialog.getDefaultButton().notifyListeners(SWT.Selection, new Event());
    }

    static void whenOpen(Consumer<Shell> action) {
        Shell window = Workbench.window().getShell();
        window.getDisplay()
                .timerExec(
                        20,
                        () -> Stream.of(window.getShells())
                                .filter(shell -> shell.isVisible() && shell.getData() instanceof Dialog)
                                .findFirst()
                                .ifPresentOrElse(action, () -> whenOpen(action)));
    }
}

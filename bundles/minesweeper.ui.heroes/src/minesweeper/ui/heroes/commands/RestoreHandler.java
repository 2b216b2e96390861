package minesweeper.ui.heroes.commands;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import minesweeper.store.Backup;
import minesweeper.ui.heroes.Messages;
import minesweeper.ui.heroes.Questions;
import minesweeper.ui.heroes.Wording;
import minesweeper.ui.heroes.commands.TaskDialog.Outcome;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.handlers.WindowHandler;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.widgets.FileChooser;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;

/** Adds a backup's games to the history and applies its preferences, after a question. */
public final class RestoreHandler extends WindowHandler {
    @Override
    protected void execute(IWorkbenchWindow window) {
        Shell shell = window.getShell();

        for (Path file : FileChooser.open(
                shell, Messages.restoreTitle, SWT.SINGLE, Messages.backupFiles, List.of("zip", "db", "damaged-*"))) {
            if (Questions.confirm(
                    shell,
                    Messages.restoreTitle,
                    NLS.bind(Messages.restoreQuestion, file.getFileName()),
                    Messages.restoreTitle)) {
                SavedSettings settings = new SavedSettings(Services.of(window));
                Map<String, String> current = settings.take();
                TaskDialog.run(window, Messages.restoreTitle, (store, progress) -> {
                    Backup.Restored restored = Backup.restore(store, file, progress);
                    String text = NLS.bind(
                            Messages.restoreDone,
                            Wording.count(restored.added() + restored.mended()),
                            Wording.count(restored.alreadyThere()));
                    Map<String, String> wanted = restored.settings().orElse(current);
                    if (!restored.cancelled() && !wanted.equals(current)) {
                        text += "\n\n" + NLS.bind(Messages.restoreKept, Backup.keepSettings(store, current));
                        UiThread.later(() -> settings.apply(wanted));
                    }
                    return new Outcome(text).withLosses(restored.read()).stoppedIf(restored.cancelled());
                });
            }
        }
    }
}

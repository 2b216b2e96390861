package minesweeper.ui.records.backup;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import minesweeper.engine.text.Texts;
import minesweeper.store.backup.Backup;
import minesweeper.ui.records.Questions;
import minesweeper.ui.records.RecordWords;
import minesweeper.ui.records.TaskDialog;
import minesweeper.ui.records.TaskDialog.Outcome;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.handlers.WindowHandler;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.widgets.FileChooser;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;

/** Adds a backup's games to the history and applies its preferences, after a question. */
public final class RestoreHandler extends WindowHandler {
    private static final Texts TEXTS = Texts.of(RestoreHandler.class);

    @Override
    protected void execute(IWorkbenchWindow window) {
        Shell shell = window.getShell();

        for (Path file : FileChooser.open(
                shell,
                TEXTS.get("restoreTitle"),
                SWT.SINGLE,
                TEXTS.get("backupFiles"),
                List.of("zip", "db", "damaged-*"))) {
            if (Questions.confirm(
                    shell,
                    TEXTS.get("restoreTitle"),
                    TEXTS.get("restoreQuestion", file.getFileName()),
                    TEXTS.get("restoreTitle"))) {
                SavedSettings settings = new SavedSettings(Services.of(window));
                Map<String, String> current = settings.take();
                TaskDialog.run(window, TEXTS.get("restoreTitle"), (store, progress) -> {
                    Backup.Restored restored = Backup.restore(store, file, progress);
                    String text = TEXTS.get(
                            "restoreDone",
                            RecordWords.count(restored.added() + restored.mended()),
                            RecordWords.count(restored.alreadyThere()));
                    Map<String, String> wanted = restored.settings().orElse(current);
                    if (!restored.cancelled() && !wanted.equals(current)) {
                        text += "\n\n" + TEXTS.get("restoreKept", Backup.keepSettings(store, current));
                        UiThread.later(() -> settings.apply(wanted));
                    }
                    return new Outcome(text).withLosses(restored.read()).stoppedIf(restored.cancelled());
                });
            }
        }
    }
}

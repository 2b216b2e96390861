package minesweeper.ui.records.backup;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import minesweeper.engine.text.Texts;
import minesweeper.preferences.Restoration;
import minesweeper.ui.records.TaskDialog;
import minesweeper.ui.records.TaskDialog.Outcome;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.handlers.WindowHandler;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.widgets.FileChooser;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchWindow;

/** Merges a backup into the player's data, after a question. */
public final class RestoreHandler extends WindowHandler {
    private static final Texts TEXTS = Texts.of(RestoreHandler.class);

    @Override
    protected void execute(IWorkbenchWindow window) {
        for (Path file : FileChooser.open(
                window.getShell(),
                TEXTS.get("restoreTitle"),
                SWT.SINGLE,
                TEXTS.get("backupFiles"),
                List.of("zip", "db", "damaged-*"))) {
            RestoreDialog question = new RestoreDialog(window.getShell(), file);
            if (question.open() == Window.OK) {
                restore(window, file, question.replacesPreferences());
            }
        }
    }

    private static void restore(IWorkbenchWindow window, Path file, boolean replacePreferences) {
        Services services = Services.of(window);
        Map<String, String> current = services.settings().snapshot();
        TaskDialog.run(window, TEXTS.get("restoreTitle"), (store, progress) -> {
            Restoration done = Restoration.run(store, file, current, replacePreferences, progress);
            // Play goes on meanwhile, so the preferences may have changed.
            UiThread.later(
                    () -> services.showRestored(done.applyTo(services.settings().snapshot())));
            return new Outcome(done.describe())
                    .withLosses(done.games().read())
                    .stoppedIf(done.games().cancelled());
        });
    }
}

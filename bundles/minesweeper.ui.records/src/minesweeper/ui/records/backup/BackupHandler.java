package minesweeper.ui.records.backup;

import java.time.LocalDate;
import java.util.Map;
import minesweeper.engine.text.Texts;
import minesweeper.store.backup.Backup;
import minesweeper.ui.records.TaskDialog;
import minesweeper.ui.records.TaskDialog.Outcome;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.handlers.WindowHandler;
import minesweeper.ui.services.widgets.FileChooser;
import org.eclipse.ui.IWorkbenchWindow;

/** Writes the games and the preferences to one file. */
public final class BackupHandler extends WindowHandler {
    private static final Texts TEXTS = Texts.of(BackupHandler.class);

    @Override
    protected void execute(IWorkbenchWindow window) {
        FileChooser.save(
                        window.getShell(),
                        TEXTS.get("backupTitle"),
                        "minesweeper-backup-" + LocalDate.now(),
                        new FileChooser.Type("", "zip"))
                .ifPresent(file -> {
                    Map<String, String> settings =
                            Services.of(window).settings().snapshot();
                    TaskDialog.run(window, TEXTS.get("backupTitle"), (store, progress) -> {
                        return Backup.write(store, settings, file, progress)
                                .map(written -> new Outcome(TEXTS.get("backupDone", file)).withLosses(written))
                                .orElse(new Outcome(TEXTS.get("stopped")));
                    });
                });
    }
}

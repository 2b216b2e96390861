package minesweeper.ui.heroes.commands;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import minesweeper.store.Backup;
import minesweeper.ui.heroes.Messages;
import minesweeper.ui.heroes.commands.TaskDialog.Outcome;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.handlers.WindowHandler;
import minesweeper.ui.services.widgets.FileChooser;
import org.eclipse.osgi.util.NLS;
import org.eclipse.ui.IWorkbenchWindow;

/** Writes the games and the preferences to one file. */
public final class BackupHandler extends WindowHandler {
    @Override
    protected void execute(IWorkbenchWindow window) {
        FileChooser.save(
                        window.getShell(),
                        Messages.backupTitle,
                        "minesweeper-backup-" + LocalDate.now(),
                        List.of("zip"))
                .ifPresent(file -> {
                    Map<String, String> settings = new SavedSettings(Services.of(window)).take();
                    TaskDialog.run(window, Messages.backupTitle, (store, progress) -> {
                        return Backup.write(store, settings, file, progress)
                                .map(written -> new Outcome(NLS.bind(Messages.backupDone, file)).withLosses(written))
                                .orElse(new Outcome(Messages.stopped));
                    });
                });
    }
}

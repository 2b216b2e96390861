package minesweeper.ui.heroes.commands;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import minesweeper.store.Backup;
import minesweeper.store.Tally;
import minesweeper.ui.board.commands.WindowHandler;
import minesweeper.ui.board.workbench.FileChooser;
import minesweeper.ui.heroes.Messages;
import minesweeper.ui.heroes.commands.TaskDialog.Outcome;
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
                    Map<String, String> settings = SavedSettings.take();
                    TaskDialog.run(window.getShell(), Messages.backupTitle, (store, progress) -> {
                        Optional<Tally> written = Backup.write(store, settings, file, progress);
                        return new Outcome(written.isPresent() ? NLS.bind(Messages.backupDone, file) : "")
                                .stoppedIf(written.isEmpty());
                    });
                });
    }
}

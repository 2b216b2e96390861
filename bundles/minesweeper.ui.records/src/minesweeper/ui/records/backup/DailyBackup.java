package minesweeper.ui.records.backup;

import java.time.Instant;
import java.util.Map;
import minesweeper.store.TaskProgress;
import minesweeper.store.backup.AutomaticBackups;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.UiThread;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/** Makes the automatic backups: soon after the start, and now and then in a window that stays open for days. */
public final class DailyBackup implements IStartup {
    private static final int FIRST_MS = 20_000;
    private static final int AGAIN_MS = 60 * 60 * 1000;

    @Override
    public void earlyStartup() {
        UiThread.later(() -> {
            for (IWorkbenchWindow window : PlatformUI.getWorkbench().getWorkbenchWindows()) {
                schedule(window.getShell(), Services.of(window), FIRST_MS);
            }
        });
    }

    private static void schedule(Shell shell, Services services, int delayMs) {
        shell.getDisplay().timerExec(delayMs, () -> {
            if (!shell.isDisposed()) {
                backUp(shell, services);
                schedule(shell, services, AGAIN_MS);
            }
        });
    }

    private static void backUp(Shell shell, Services services) {
        Map<String, String> settings = services.settings().snapshot();

        services.storage()
                .query(shell)
                .runCancellable(
                        cancelled -> store -> AutomaticBackups.makeIfDue(
                                store, settings, Instant.now(), TaskProgress.until(cancelled)),
                        made -> {},
                        services.writeFaults()::failedOnce);
    }
}

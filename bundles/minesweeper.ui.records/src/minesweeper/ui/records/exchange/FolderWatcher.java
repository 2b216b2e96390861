package minesweeper.ui.records.exchange;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import minesweeper.engine.text.Texts;
import minesweeper.formats.NameCharsets;
import minesweeper.store.TaskProgress;
import minesweeper.store.exchange.Importer;
import minesweeper.store.exchange.WatchedFolder;
import minesweeper.store.exchange.WatchedFolder.Sight;
import minesweeper.ui.records.TaskDialog;
import minesweeper.ui.records.TaskDialog.Outcome;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.LatestJob;
import minesweeper.ui.services.jobs.Trace;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.jobs.UiTimer;
import minesweeper.ui.services.settings.Settings;
import minesweeper.ui.services.storage.Query;
import minesweeper.ui.services.storage.Storage;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/** Imports the new replays of the folder that the preferences name. Without one it does nothing, and has no timer. */
public final class FolderWatcher implements IStartup {
    private static final Texts TEXTS = Texts.of(FolderWatcher.class);

    /** The preference that holds the folder whose absence the player has been told of. */
    private static final String TOLD_MISSING = "watchedFolderMissing";

    private static final int PAUSE_MS = 2000;

    /** After a slow look, as of a huge folder or a distant share, it rests so many times as long. */
    private static final int REST = 10;

    @Override
    public void earlyStartup() {
        UiThread.later(() -> {
            for (IWorkbenchWindow window : PlatformUI.getWorkbench().getWorkbenchWindows()) {
                Services.of(window).storage().whenPrepared(window.getShell(), () -> follow(window));
            }
        });
    }

    private static void follow(IWorkbenchWindow window) {
        Settings settings = Services.of(window).settings();
        List<Watch> running = new ArrayList<>();
        Consumer<Boolean> restart = justChosen -> {
            running.forEach(Watch::stop);
            running.clear();
            String folder = settings.store().getString(Settings.WATCHED_FOLDER);
            if (!folder.isEmpty()) {
                running.add(new Watch(window, folder));
                running.get(0).start(justChosen);
            }
        };
        settings.listen(window.getShell(), event -> {
            if (event.getProperty().equals(Settings.WATCHED_FOLDER)) {
                settings.store().setToDefault(TOLD_MISSING);
                restart.accept(true);
            }
        });
        restart.accept(false);
    }

    /** The watch over one folder. Each step starts the next, so that no two run at once. */
    private static final class Watch {
        private final IWorkbenchWindow window;
        private final Shell shell;
        private final Services services;
        private final String name;
        private final Optional<WatchedFolder> folder;
        private final UiTimer timer;
        private final LatestJob looking;
        private final Query taking;
        private boolean stopped;

        Watch(IWorkbenchWindow window, String name) {
            this.window = window;
            this.name = name;
            shell = window.getShell();
            services = Services.of(window);
            folder = folderNamed(name);
            timer = new UiTimer(shell.getDisplay(), () -> look(false));
            looking = services.jobs().latest(shell);
            taking = services.storage().query(shell);
        }

        /** A backup from another system can bring a name that is no path here. */
        private static Optional<WatchedFolder> folderNamed(String name) {
            try {
                return Optional.of(Path.of(name)).filter(Path::isAbsolute).map(WatchedFolder::new);
            } catch (InvalidPathException foreign) {
                return Optional.empty();
            }
        }

        void start(boolean justChosen) {
            if (justChosen) {
                look(true);
            } else {
                timer.start(PAUSE_MS);
            }
        }

        void stop() {
            stopped = true;
            timer.cancel();
            looking.cancel();
            taking.cancel();
            services.notices().withdraw(TEXTS.get("watchMissing", name));
        }

        private void look(boolean justChosen) {
            if (shell.isDisposed()) {
                return;
            }
            long start = System.nanoTime();
            looking.run(
                    cancelled -> folder.map(known -> known.look(Instant.now(), cancelled))
                            .orElse(Sight.MISSING),
                    sight -> {
                        tellIfMissing(sight == Sight.MISSING);
                        int pauseMs = (int)
                                Math.min(60_000, Math.max(PAUSE_MS, REST * (System.nanoTime() - start) / 1_000_000));
                        if (sight != Sight.FILES) {
                            goOn(pauseMs);
                        } else if (justChosen) {
                            takeInSight(pauseMs);
                        } else {
                            takeQuietly(pauseMs);
                        }
                    });
        }

        private void goOn(int pauseMs) {
            if (!stopped) {
                timer.start(pauseMs);
            }
        }

        private void tellIfMissing(boolean missing) {
            IPreferenceStore preferences = services.settings().store();
            if (missing != preferences.getString(TOLD_MISSING).equals(name)) {
                preferences.setValue(TOLD_MISSING, missing ? name : "");
                if (missing) {
                    services.notices().show(TEXTS.get("watchMissing", name));
                } else {
                    services.notices().withdraw(TEXTS.get("watchMissing", name));
                }
            }
        }

        private Storage.Work<Importer.Result> take(TaskProgress progress) {
            NameCharsets charsets = NameCharsets.preferred(services.settings().replayCharset());
            return store -> folder.orElseThrow().take(store, charsets, Instant.now(), progress);
        }

        /** What a folder holds when it is chosen is an import like any other, with its progress and its question. */
        private void takeInSight(int pauseMs) {
            TaskDialog.run(window, TEXTS.get("importTitle"), (store, progress) -> {
                try {
                    Importer.Result result = take(progress).run(store);
                    if (result.cancelled()) {
                        // Or else the rest would be imported all the same.
                        UiThread.later(shell, () -> services.settings().store().setToDefault(Settings.WATCHED_FOLDER));
                    }
                    return result.added() == 0 ? Outcome.SILENT : ImportHandler.outcome(window, store, result);
                } finally {
                    UiThread.later(shell, () -> goOn(pauseMs));
                }
            });
        }

        private void takeQuietly(int pauseMs) {
            taking.runCancellable(
                    cancelled -> take(TaskProgress.until(cancelled)),
                    result -> {
                        Trace.line("watched added=" + result.added());
                        if (result.added() > 0) {
                            services.storage().fireGamesChanged();
                        }
                        goOn(pauseMs);
                    },
                    failure -> {
                        services.writeFaults().failedOnce(failure);
                        goOn(pauseMs);
                    });
        }
    }
}

package minesweeper.ui.services.storage;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import minesweeper.engine.play.Replay;
import minesweeper.session.Surroundings;
import minesweeper.session.WaitingGames;
import minesweeper.store.StoreException;
import minesweeper.store.database.GameStore;
import minesweeper.store.progress.DailyAttempt;
import minesweeper.ui.services.jobs.Jobs;
import minesweeper.ui.services.jobs.Trace;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.jobs.WorkQueue;
import minesweeper.ui.services.notices.Notices;
import minesweeper.ui.services.notices.WriteFaults;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Widget;

/** The window's one way to the stored games. No call waits for the database. */
public final class Storage implements Surroundings.Store {
    /** Something to do with the store. */
    public interface Work<T> {
        T run(GameStore store) throws StoreException;
    }

    /** A short change to the stored games. */
    public interface Change {
        void apply(GameStore store) throws StoreException;
    }

    /** Hears of changes, on the UI thread. */
    public interface Listener {
        /** Games were added, changed or deleted. */
        default void gamesChanged() {}

        /** A game that ended in a tab is safely stored. {@link #gamesChanged} follows. */
        default void gameStored(long id, Replay game) {}
    }

    private final Path folder;
    private final Jobs jobs;
    private final Notices notices;
    private final WriteFaults faults;
    private final WorkQueue queue;
    private final WaitingGames waiting = new WaitingGames();
    private final ListenerList<Listener> listeners = new ListenerList<>();
    private final CompletableFuture<Boolean> prepared = new CompletableFuture<>();

    /** The queue's own connection, kept open so that a finished game waits for nothing but the disk. */
    private @Nullable GameStore writer;

    private volatile boolean closing;

    public Storage(Path folder, Jobs jobs, Notices notices, WriteFaults faults) {
        this.folder = folder;
        this.jobs = jobs;
        this.notices = notices;
        this.faults = faults;
        queue = jobs.queue("Storing games");
    }

    public void addListener(Listener listener) {
        listeners.add(listener);
    }

    /** Adds a listener for as long as a widget lives. */
    public void listen(Widget owner, Listener listener) {
        listeners.add(listener);
        owner.addDisposeListener(event -> listeners.remove(listener));
    }

    /** Opens the database ahead of need, so that the first game to end does not wait for it. */
    public void prepare() {
        storeWaiting();
        queue.add(() -> prepared.complete(true));
        noteGrades(0);
    }

    /** Grades the games of an earlier release a few at a time, so that a game that ends never waits long. */
    private void noteGrades(long after) {
        queue.add(() -> {
            try {
                if (!closing) {
                    write(store -> store.noteGrades(after).ifPresent(this::noteGrades));
                }
            } catch (StoreException e) {
                // They are then graded whenever they are listed.
                Trace.line("grades not noted: " + e.getMessage());
            }
        });
    }

    public boolean isPrepared() {
        return prepared.isDone();
    }

    /** Runs an action on the UI thread once start-up is over, so that reading games never delays the first board. */
    public void whenPrepared(Widget owner, Runnable action) {
        prepared.thenRun(() -> UiThread.later(owner, action));
    }

    @Override
    public void add(Replay game, Runnable whenStored) {
        waiting.add(game, id -> {
            Trace.line("stored id=" + id);
            UiThread.later(() -> {
                whenStored.run();
                listeners.forEach(listener -> listener.gameStored(id, game));
                fireGamesChanged();
            });
        });
        storeWaiting();
    }

    /** Counts a game that was given up after its first click as started. Its end, if it comes after all, takes that back. */
    @Override
    public void addAbandoned(Replay game) {
        changeCount(store -> store.addAbandoned(game));
    }

    @Override
    public void retractAbandoned(Replay game) {
        changeCount(store -> store.retractAbandoned(game));
    }

    private void changeCount(Change change) {
        queue.add(() -> {
            try {
                write(change);
                UiThread.later(this::fireGamesChanged);
            } catch (StoreException e) {
                // Only a count is lost, which is not worth a notice at every new game.
                Trace.line("abandoned game not counted: " + e.getMessage());
            }
        });
    }

    @Override
    public void enter(DailyAttempt attempt) {
        queue.add(() -> {
            try {
                write(store -> store.enter(attempt));
                faults.succeeded(attempt);
            } catch (StoreException e) {
                faults.failed(attempt, e, () -> enter(attempt));
            }
        });
    }

    /** Makes a change after those asked for earlier. It must be short, since a finished game may wait behind it. */
    public void change(Change change) {
        queue.add(() -> {
            try {
                write(change);
                UiThread.later(this::fireGamesChanged);
            } catch (StoreException e) {
                faults.failedOnce(e.getMessage());
            }
        });
    }

    /** Returns a place for work that may take long, whose answers end when the owner is disposed. */
    public Query query(Widget owner) {
        return new Query(this, jobs.latest(owner), faults);
    }

    /** To be called on the UI thread after a {@link Query} has changed the stored games. */
    public void fireGamesChanged() {
        listeners.forEach(Listener::gamesChanged);
    }

    /** Finishes all work and closes the database, at exit. */
    public void close() {
        closing = true;
        if (!waiting.isEmpty()) {
            storeWaiting();
        }
        queue.add(() -> {
            GameStore opened = writer;
            writer = null;
            if (opened != null) {
                opened.close();
            }
        });
        queue.drain();
    }

    /** Does work on this thread, with a connection of its own. */
    <T> T use(Work<T> work) throws StoreException {
        try (GameStore store = GameStore.open(folder)) {
            try {
                return work.run(store);
            } finally {
                report(store);
            }
        }
    }

    /** News of damage means that rows have gone or changed, so the views must read them again. */
    private void report(GameStore store) {
        for (String damage : store.takeNotices()) {
            if (!notices.wasShown(damage)) {
                notices.show(damage);
                UiThread.later(this::fireGamesChanged);
            }
        }
    }

    private void storeWaiting() {
        queue.add(() -> {
            try {
                write(store -> waiting.storeIn(store::add));
                faults.succeeded(waiting);
            } catch (StoreException e) {
                faults.failed(waiting, e, this::storeWaiting);
            }
        });
    }

    private void write(Change change) throws StoreException {
        GameStore store = writer;
        if (store == null) {
            store = GameStore.open(folder);
            writer = store;
        }
        try {
            change.apply(store);
        } finally {
            report(store);
        }
    }
}

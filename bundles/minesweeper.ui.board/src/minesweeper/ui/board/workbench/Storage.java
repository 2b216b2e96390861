package minesweeper.ui.board.workbench;

import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import minesweeper.engine.play.Replay;
import minesweeper.store.GameStore;
import minesweeper.store.StoreException;
import minesweeper.ui.board.settings.Settings;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Widget;

/**
 * The window's one connection to the stored games. Work runs in order off the UI thread, and must be short, since a
 * finished game waits behind it; a long job opens a {@link GameStore} of its own. A failure becomes a notice.
 */
public final class Storage {
    private static final WorkQueue QUEUE = new WorkQueue("Storing games");
    private static final ListenerList<Listener> LISTENERS = new ListenerList<>();
    private static final CompletableFuture<Boolean> PREPARED = new CompletableFuture<>();

    /** Finished games that are not yet stored. One that meets a full or busy disk is tried again with the next. */
    private static final Deque<Replay> WAITING = new ConcurrentLinkedDeque<>();

    private static @Nullable GameStore store;

    /** Something to do with the store. */
    public interface Work<T> {
        T run(GameStore store) throws StoreException;
    }

    /** Hears of changes, on the UI thread. */
    public interface Listener {
        /** Games were added, changed or deleted. */
        default void gamesChanged() {}

        /** A game that ended in a tab is safely stored. {@link #gamesChanged} follows. */
        default void gameStored(long id, Replay game) {}
    }

    private Storage() {}

    public static void addListener(Listener listener) {
        LISTENERS.add(listener);
    }

    public static void removeListener(Listener listener) {
        LISTENERS.remove(listener);
    }

    /** Does some work and, if it succeeds, hands its result to the UI thread. */
    public static <T> void submit(Work<T> work, Consumer<T> then) {
        QUEUE.add(() -> {
            try {
                T result = work.run(open());
                UiThread.later(() -> then.accept(result));
            } catch (StoreException e) {
                Notices.show(e);
            } finally {
                GameStore used = store;
                if (used != null) {
                    used.takeNotices().forEach(Notices::show);
                }
            }
        });
    }

    /** Opens the database ahead of need, so that the first game to end does not wait for it. */
    public static void prepare() {
        submit(opened -> true, done -> {});
        QUEUE.add(() -> PREPARED.complete(true));
    }

    /** Runs an action on the UI thread once start-up is over, so that reading games never delays the first board. */
    public static void whenPrepared(Widget owner, Runnable action) {
        PREPARED.thenRun(() -> UiThread.later(owner, action));
    }

    /** Stores a finished game, and then tells the caller and the listeners. */
    public static void add(Replay game, Runnable stored) {
        // Added in turn, so that each game is the newest when its own turn comes.
        QUEUE.add(() -> WAITING.add(game));
        submit(Storage::addWaiting, id -> {
            stored.run();
            LISTENERS.forEach(listener -> listener.gameStored(id, game));
            fireGamesChanged();
        });
    }

    /** To be called on the UI thread by whoever has changed the stored games. */
    public static void fireGamesChanged() {
        LISTENERS.forEach(Listener::gamesChanged);
    }

    /** Finishes all work and closes the database, at exit. */
    static void close() {
        if (!WAITING.isEmpty()) {
            submit(Storage::addWaiting, id -> {});
        }
        QUEUE.add(() -> {
            GameStore opened = store;
            store = null;
            if (opened != null) {
                opened.close();
            }
        });
        QUEUE.drain();
    }

    /** Returns the id of the newest game. */
    private static Long addWaiting(GameStore opened) throws StoreException {
        long id = 0;
        while (!WAITING.isEmpty()) {
            id = opened.add(WAITING.element());
            WAITING.remove();
            Trace.line("stored id=" + id);
        }
        return id;
    }

    private static GameStore open() throws StoreException {
        GameStore opened = store;
        if (opened == null) {
            opened = GameStore.open(Settings.dataFolder());
            store = opened;
        }
        return opened;
    }
}

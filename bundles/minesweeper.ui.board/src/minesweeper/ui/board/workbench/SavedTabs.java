package minesweeper.ui.board.workbench;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import minesweeper.store.SavedTab;
import minesweeper.store.StoreException;
import minesweeper.store.TabStore;
import minesweeper.ui.board.settings.Settings;

/** The tabs on disk, open and lately closed. Saving happens off the UI thread, and a failure becomes a notice. */
public final class SavedTabs {
    private static final String CLOSED = "closed-";
    private static final int CLOSED_KEPT = 20;
    private static final WorkQueue QUEUE = new WorkQueue("Saving open games");
    private static final TabStore STORE = new TabStore(Settings.dataFolder());
    private static final AtomicBoolean FAILURE_TOLD = new AtomicBoolean();

    private interface Step<T> {
        T run() throws StoreException;
    }

    private SavedTabs() {}

    public static void save(SavedTab tab) {
        QUEUE.add(() -> write(tab));
    }

    /** Saves before returning, and tells whether that worked. */
    public static boolean saveNow(SavedTab tab) {
        return now(() -> write(tab), false);
    }

    public static Optional<SavedTab> load(String id) {
        return now(() -> STORE.load(id), Optional.empty());
    }

    public static void delete(String id) {
        QUEUE.add(() -> remove(id));
    }

    /** Files a tab among the closed ones, of which the oldest are let go. */
    public static void close(SavedTab tab) {
        QUEUE.add(() -> {
            List<String> closed = attempt(() -> ids(true), List.of());
            // Numbered rather than dated, since the system's clock can be set back.
            long number = closed.isEmpty() ? 0 : number(closed.get(closed.size() - 1)) + 1;
            if (write(withId(tab, String.format(Locale.ROOT, "%s%012d", CLOSED, number)))) {
                remove(tab.id());
            }
            closed.stream().limit(Math.max(0, closed.size() + 1 - CLOSED_KEPT)).forEach(SavedTabs::remove);
        });
    }

    /** Moves the tab closed last back among the open ones, under the given id, and tells whether there was one. */
    static boolean reopen(String id) {
        return now(
                () -> {
                    List<String> closed = ids(true);
                    Optional<SavedTab> last =
                            closed.isEmpty() ? Optional.empty() : STORE.load(closed.get(closed.size() - 1));
                    if (last.isPresent()) {
                        STORE.save(withId(last.get(), id));
                        STORE.delete(last.get().id());
                    }
                    return last.isPresent();
                },
                false);
    }

    static List<String> openIds() {
        return now(() -> ids(false), List.of());
    }

    static void flush() {
        QUEUE.drain();
    }

    private static List<String> ids(boolean closed) throws StoreException {
        return STORE.ids().stream()
                .filter(id -> id.matches(CLOSED + "[0-9]{12}") == closed)
                .sorted()
                .toList();
    }

    private static long number(String closedId) {
        return Long.parseLong(closedId.substring(CLOSED.length()));
    }

    private static SavedTab withId(SavedTab tab, String id) {
        return new SavedTab(
                id,
                tab.gameKey(),
                tab.size(),
                tab.rules(),
                tab.cellSize(),
                tab.minefield(),
                tab.inputs(),
                tab.clockMs(),
                tab.attributes());
    }

    private static boolean write(SavedTab tab) {
        try {
            STORE.save(tab);
            return true;
        } catch (StoreException e) {
            // Every tab fails for the same reason, twice a second.
            if (!FAILURE_TOLD.getAndSet(true)) {
                Notices.show(e);
            }
            return false;
        }
    }

    private static void remove(String id) {
        attempt(
                () -> {
                    STORE.delete(id);
                    return true;
                },
                false);
    }

    /** Takes a step after all that are waiting, and returns its result. */
    private static <T> T now(Step<T> step, T ifFailed) {
        AtomicReference<T> result = new AtomicReference<>(ifFailed);
        QUEUE.add(() -> result.set(attempt(step, ifFailed)));
        QUEUE.drain();
        return result.get();
    }

    private static <T> T attempt(Step<T> step, T ifFailed) {
        try {
            return step.run();
        } catch (StoreException e) {
            Notices.show(e);
            return ifFailed;
        } finally {
            STORE.takeNotices().forEach(Notices::show);
        }
    }
}

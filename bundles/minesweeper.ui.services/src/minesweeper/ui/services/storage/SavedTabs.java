package minesweeper.ui.services.storage;

import java.nio.file.Path;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import java.util.function.Function;
import minesweeper.engine.BoardSize;
import minesweeper.session.SessionState;
import minesweeper.session.ShownBoards;
import minesweeper.session.tabs.ClosedTabs;
import minesweeper.session.tabs.TabContent;
import minesweeper.session.tabs.TabReader;
import minesweeper.session.tabs.TabSnapshots;
import minesweeper.session.tabs.TabView;
import minesweeper.session.tabs.board.Playing;
import minesweeper.store.StoreException;
import minesweeper.store.tabs.SavedTab;
import minesweeper.store.tabs.ShownBoardsFile;
import minesweeper.store.tabs.TabStore;
import minesweeper.ui.services.jobs.Jobs;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.jobs.WorkQueue;
import minesweeper.ui.services.notices.Notices;
import minesweeper.ui.services.notices.WriteFaults;

/** The tabs on disk, open and lately closed. Writing happens in order off the UI thread, and is retried if it fails. */
public final class SavedTabs {
    /** A file up to this size is played back within a few frames. */
    private static final int QUICK_BYTES = 64 * 1024;

    private interface Step {
        void run() throws StoreException;
    }

    private final Notices notices;
    private final WriteFaults faults;
    private final WorkQueue queue;
    private final TabStore store;
    private final ClosedTabs closed;
    private final ShownBoards shownBoards;

    /** For each tab whose last write failed, that write. Only the queue changes it. */
    private final Map<String, Step> unfinished = new ConcurrentHashMap<>();

    private final Map<String, SavedTab> added = new ConcurrentHashMap<>();

    /** The tabs that were closed, until they are filed as such. A full disk can hold that up. */
    private final Map<String, SavedTab> unwrittenClosed = new ConcurrentHashMap<>();

    /** The {@link System#nanoTime} at which each tab that can be reopened was closed in this run, the latest first. */
    private final Deque<Long> closingTimes = new ConcurrentLinkedDeque<>();

    public SavedTabs(Path dataFolder, Jobs jobs, Notices notices, WriteFaults faults) {
        this.notices = notices;
        this.faults = faults;
        queue = jobs.queue("Saving open games");
        store = new TabStore(dataFolder);
        closed = new ClosedTabs(store);
        shownBoards = new ShownBoards(new Sightings(new ShownBoardsFile(dataFolder)));
    }

    /** Returns the saved tabs that are not closed, oldest first. */
    public List<String> openIds() {
        return closed.openIds();
    }

    public ShownBoards shownBoards() {
        return shownBoards;
    }

    /** Reads the games of a size that are under way in saved tabs, open or closed, other than the given tabs. */
    public List<SessionState> underWay(BoardSize size, Set<String> except) {
        queue.drain();
        Set<String> ids = new HashSet<>(store.ids());
        ids.addAll(unwrittenClosed.keySet());
        ids.removeAll(except);
        return ids.stream()
                .flatMap(id -> peek(id).flatMap(saved -> Playing.underWay(saved, size)).stream())
                .toList();
    }

    private Optional<SavedTab> peek(String id) {
        try {
            return unwrittenClosed.containsKey(id) ? Optional.of(unwrittenClosed.get(id)) : store.load(id);
        } catch (StoreException unreadable) {
            // The player is told when the tab is wanted.
            return Optional.empty();
        }
    }

    /** Tells whether {@link #load} may be called on the UI thread. */
    public boolean loadsQuickly(String id) {
        return store.size(id) <= QUICK_BYTES;
    }

    /** Reads a tab on this thread, with the reader of its kind. One that cannot be read gives a notice, and nothing. */
    public <T extends TabContent> Optional<TabSnapshots.Restored<T>> load(String id, Function<TabReader, T> reader) {
        return read(id).map(saved -> TabSnapshots.restore(saved, reader));
    }

    /** Returns the name of a saved tab's kind. One that cannot be read gives a notice, and nothing. */
    public Optional<String> kindOf(String id) {
        return read(id).map(TabSnapshots::kindOf);
    }

    /** Saves a tab that no editor holds yet. It can be loaded at once, even if it cannot be written. */
    public void add(String id, TabContent content) {
        SavedTab tab = TabSnapshots.take(id, 0, content, TabView.USUAL, true);
        added.put(id, tab);
        save(tab, () -> {});
    }

    /** Tells whether the last write of some tab has failed. It first waits for the writes that are under way. */
    public boolean hasUnwritten() {
        queue.drain();
        return !unfinished.isEmpty();
    }

    private Optional<SavedTab> read(String id) {
        try {
            return added.containsKey(id) ? Optional.of(added.get(id)) : store.load(id);
        } catch (StoreException e) {
            notices.show(e.getMessage());
            return Optional.empty();
        } finally {
            store.takeNotices().forEach(notices::show);
        }
    }

    /** Tells whether a tab that can be reopened was closed after a {@link System#nanoTime}. */
    public boolean hasClosedOneSince(long nanoTime) {
        return closingTimes.stream().anyMatch(time -> time - nanoTime > 0);
    }

    /** Moves the tab closed last back among the open ones, and tells the UI thread whether there was one. */
    public void reopen(String id, Consumer<Boolean> then) {
        closingTimes.poll();
        queue.add(() -> {
            // A tab that was closed on a full disk is not among the closed ones until it is written.
            retryAll();
            try {
                boolean found = closed.reopen(id);
                UiThread.later(() -> then.accept(found));
            } catch (StoreException e) {
                notices.show(e.getMessage());
            }
        });
    }

    /** Files a saved tab among the closed ones. */
    public void shelve(String id) {
        closingTimes.push(System.nanoTime());
        queue.add(() -> write(id, () -> closed.add(id)));
    }

    /** Tidies up after a kill. */
    public void removeLeftovers() {
        queue.add(store::removeLeftovers);
    }

    /** Returns when every tab that can be written is. */
    public void close() {
        queue.add(this::retryAll);
        queue.drain();
    }

    /** Runs the action on the UI thread if the first try fails. */
    void save(SavedTab tab, Runnable ifFailed) {
        queue.add(() -> {
            if (!write(tab.id(), () -> store.save(tab))) {
                UiThread.later(ifFailed);
            }
        });
    }

    void saveAndShelve(SavedTab tab) {
        closingTimes.push(System.nanoTime());
        unwrittenClosed.put(tab.id(), tab);
        queue.add(() -> write(tab.id(), () -> {
            store.save(tab);
            closed.add(tab.id());
            unwrittenClosed.remove(tab.id());
        }));
    }

    void delete(String id) {
        queue.add(() -> write(id, () -> store.delete(id)));
    }

    private boolean write(String id, Step step) {
        unfinished.remove(id);
        try {
            step.run();
            faults.succeeded(id);
            return true;
        } catch (StoreException e) {
            unfinished.put(id, step);
            faults.failed(id, e, () -> retry(id));
            return false;
        } finally {
            store.takeNotices().forEach(notices::show);
        }
    }

    private void retryAll() {
        Map.copyOf(unfinished).forEach(this::write);
    }

    private void retry(String id) {
        queue.add(() -> {
            if (unfinished.containsKey(id)) {
                write(id, unfinished.get(id));
            }
        });
    }

    private final class Sightings implements ShownBoards.Disk {
        private final ShownBoardsFile file;

        Sightings(ShownBoardsFile file) {
            this.file = file;
        }

        @Override
        public Optional<List<String>> read() {
            return file.read();
        }

        @Override
        public void add(String line) {
            queue.add(() -> write(line, () -> file.add(line)));
        }
    }
}

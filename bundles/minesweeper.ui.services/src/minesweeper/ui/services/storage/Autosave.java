package minesweeper.ui.services.storage;

import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import minesweeper.session.tabs.TabContent;
import minesweeper.session.tabs.TabSnapshots;
import minesweeper.session.tabs.TabView;
import minesweeper.store.tabs.SavedTab;
import minesweeper.ui.services.jobs.UiTimer;
import org.eclipse.swt.widgets.Display;

/** Keeps one tab on disk, at most a moment behind what it shows. */
public final class Autosave {
    private static final int DELAY_MS = 400;

    private final SavedTabs tabs;
    private final String id;
    private final Supplier<TabContent> content;
    private final Supplier<TabView> view;
    private final UiTimer timer = new UiTimer(Display.getCurrent(), this::now);
    private long gameKey;
    private boolean closed;

    public Autosave(SavedTabs tabs, String id, Supplier<TabContent> content, Supplier<TabView> view) {
        this.tabs = tabs;
        this.id = id;
        this.content = content;
        this.view = view;
    }

    /** The inputs from now on do not continue those that were saved. */
    public void gameReplaced() {
        gameKey = ThreadLocalRandom.current().nextLong();
        // The whole journal has to be written anew, so a run of undos is saved once, after its last.
        if (timer.isWaiting()) {
            timer.cancel();
            soon();
        }
    }

    public void soon() {
        if (!closed) {
            timer.start(DELAY_MS);
        }
    }

    public void now() {
        now(() -> {});
    }

    /** Saves without delay, and runs the action on the UI thread if that fails. */
    public void now(Runnable ifFailed) {
        timer.cancel();
        if (!closed) {
            tabs.save(snapshot(false), ifFailed);
        }
    }

    /** Saves the tab for the next start or, if the player closed it, keeps it only if it is worth reopening. */
    public void close(boolean exiting) {
        timer.cancel();
        closed = true;
        if (exiting) {
            tabs.save(snapshot(true), () -> {});
        } else if (content.get().isWorthReopening()) {
            tabs.saveAndShelve(snapshot(true));
        } else {
            tabs.delete(id);
        }
    }

    private SavedTab snapshot(boolean orderly) {
        return TabSnapshots.take(id, gameKey, content.get(), view.get(), orderly);
    }
}

package minesweeper.ui.services.jobs;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Widget;

/** Starts work off the UI thread. Work that throws is logged, and the player is told. */
public final class Jobs {
    private final Consumer<String> notices;

    public Jobs(Consumer<String> notices) {
        this.notices = notices;
    }

    /** Returns a place for work of which only the latest matters. It ends when its owner is disposed. */
    public LatestJob latest(Widget owner) {
        return new LatestJob(owner, notices);
    }

    /** Does some work, and hands its result to the UI thread if the owner is still there. */
    public <T> void run(Widget owner, Supplier<T> work, Consumer<T> then) {
        latest(owner).run(cancelled -> work.get(), then);
    }

    public WorkQueue queue(String name) {
        return new WorkQueue(name, notices);
    }
}

package minesweeper.ui.services.jobs;

import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import org.eclipse.swt.widgets.Widget;

/** Carries a job's progress to the UI thread now and then. Work that ends within the first interval shows none. */
public final class Throttle implements DoubleConsumer {
    private final long intervalNanos;
    private final Widget owner;
    private final DoubleConsumer show;
    private long due;

    public Throttle(int intervalMs, Widget owner, DoubleConsumer show) {
        this.owner = owner;
        this.show = show;
        intervalNanos = TimeUnit.MILLISECONDS.toNanos(intervalMs);
        due = System.nanoTime() + intervalNanos;
    }

    /** Takes the share that is done, from one thread. */
    @Override
    public void accept(double share) {
        long now = System.nanoTime();
        if (now - due >= 0) {
            due = now + intervalNanos;
            UiThread.later(owner, () -> show.accept(share));
        }
    }
}

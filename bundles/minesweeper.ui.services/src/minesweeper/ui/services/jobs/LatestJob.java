package minesweeper.ui.services.jobs;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Widget;

/** Works out one thing at a time off the UI thread. New work cancels the old, whose result is dropped. */
public final class LatestJob {
    private final Widget owner;
    private final Consumer<String> notices;
    private IProgressMonitor latest = new NullProgressMonitor();

    LatestJob(Widget owner, Consumer<String> notices) {
        this.owner = owner;
        this.notices = notices;
    }

    /** Runs work that polls whether it is cancelled, and hands its result to the UI thread. A fault is a notice. */
    public <T> void run(Function<BooleanSupplier, T> work, Consumer<T> then) {
        run(work, then, notices);
    }

    /** As {@link #run(Function, Consumer)}, for a caller that waits for the result and shows a fault in its place. */
    public <T> void run(Function<BooleanSupplier, T> work, Consumer<T> then, Consumer<String> onFault) {
        cancel();
        IProgressMonitor mine = new NullProgressMonitor();
        latest = mine;
        BooleanSupplier cancelled = () -> mine.isCanceled() || owner.isDisposed();
        Consumer<Runnable> answer = action -> UiThread.later(owner, () -> {
            if (!mine.isCanceled()) {
                action.run();
            }
        });
        Runnable attempt = () -> {
            T result = work.apply(cancelled);
            answer.accept(() -> then.accept(result));
        };
        Job job = Job.createSystem("Working out an answer", monitor -> {
            Faults.guard(attempt, text -> answer.accept(() -> onFault.accept(text)));
        });
        job.setPriority(Job.INTERACTIVE);
        job.schedule();
    }

    public void cancel() {
        latest.setCanceled(true);
    }
}

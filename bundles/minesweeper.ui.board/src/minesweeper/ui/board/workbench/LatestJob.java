package minesweeper.ui.board.workbench;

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
    private IProgressMonitor latest = new NullProgressMonitor();

    /** The work ends when its owner is disposed. */
    public LatestJob(Widget owner) {
        this.owner = owner;
    }

    /** Runs work that polls whether it is cancelled, and hands its result to the UI thread. */
    public <T> void run(Function<BooleanSupplier, T> work, Consumer<T> then) {
        cancel();
        IProgressMonitor mine = new NullProgressMonitor();
        latest = mine;
        BooleanSupplier cancelled = () -> mine.isCanceled() || owner.isDisposed();
        Job job = Job.createSystem("Working out an answer", monitor -> {
            T result = work.apply(cancelled);
            UiThread.later(owner, () -> {
                if (!mine.isCanceled()) {
                    then.accept(result);
                }
            });
        });
        job.setPriority(Job.INTERACTIVE);
        job.schedule();
    }

    public void cancel() {
        latest.setCanceled(true);
    }
}

package minesweeper.ui.board.workbench;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;

/** Runs tasks in a job, one at a time and in order, which jobs that merely share a scheduling rule do not promise. */
final class WorkQueue {
    private final Queue<@Nullable Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final Job job;

    WorkQueue(String name) {
        job = Job.createSystem(name, (ICoreRunnable) monitor -> drain());
        job.setPriority(Job.INTERACTIVE);
    }

    void add(Runnable task) {
        tasks.add(task);
        job.schedule();
    }

    /** Returns when every task so far has run, if need be on this thread. */
    synchronized void drain() {
        for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
            SafeRunner.run(task::run);
        }
    }
}

package minesweeper.ui.services.jobs;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;

/** Runs tasks in a job, one at a time and in order, which jobs that merely share a scheduling rule do not promise. */
public final class WorkQueue {
    private final Queue<@Nullable Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final Consumer<String> notices;
    private final Job job;

    WorkQueue(String name, Consumer<String> notices) {
        this.notices = notices;
        job = Job.createSystem(name, (ICoreRunnable) monitor -> drain());
        job.setPriority(Job.INTERACTIVE);
    }

    public void add(Runnable task) {
        tasks.add(task);
        job.schedule();
    }

    /** Returns when every task so far has run, if need be on this thread. */
    public synchronized void drain() {
        for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
            Faults.guard(task, notices);
        }
    }
}

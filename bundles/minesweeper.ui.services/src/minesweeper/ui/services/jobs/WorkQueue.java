package minesweeper.ui.services.jobs;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;

/** Runs tasks in a job, one at a time and in order, which jobs that merely share a scheduling rule do not promise. */
public final class WorkQueue {
    private final Queue<@Nullable Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final Consumer<String> notices;
    private final Job job;

    /** Fair, so that a thread which waits for one task is not held up by all that follow it. */
    private final ReentrantLock turn = new ReentrantLock(true);

    WorkQueue(String name, Consumer<String> notices) {
        this.notices = notices;
        job = Job.createSystem(name, (ICoreRunnable) monitor -> drain());
        job.setPriority(Job.INTERACTIVE);
    }

    public void add(Runnable task) {
        tasks.add(task);
        job.schedule();
    }

    /** Returns when the tasks that were added before this call have run, if need be on this thread. */
    public void awaitEarlierTasks() {
        AtomicBoolean reached = new AtomicBoolean();
        tasks.add(() -> reached.set(true));
        while (!reached.get()) {
            runNext();
        }
    }

    /** Returns when every task has run, those that the tasks add too, if need be on this thread. */
    public void drain() {
        boolean more = true;
        while (more) {
            more = runNext();
        }
    }

    /** Tells whether there was a task. */
    private boolean runNext() {
        turn.lock();
        try {
            Runnable task = tasks.poll();
            if (task != null) {
                Faults.guard(task, notices);
            }
            return task != null;
        } finally {
            turn.unlock();
        }
    }
}

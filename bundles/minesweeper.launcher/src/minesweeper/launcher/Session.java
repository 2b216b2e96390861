package minesweeper.launcher;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;

/** What the launcher has to tell the window. Whatever arrives before the window listens is kept for it. */
public final class Session {
    /** The exit status of a window that could not connect to the display. */
    public static final int NO_DISPLAY = 3;

    private static final Session CURRENT = new Session();

    private final Mailbox<List<String>> requests = new Mailbox<>();
    private final Mailbox<String> notices = new Mailbox<>();
    private final Mailbox<String> writeFailures = new Mailbox<>();
    private final CompletableFuture<Boolean> terminated = new CompletableFuture<>();

    private Session() {}

    public static Session current() {
        return CURRENT;
    }

    /** What each launch asked to have opened, this one first. */
    public Mailbox<List<String>> requests() {
        return requests;
    }

    /** Troubles that the player should hear of. */
    public Mailbox<String> notices() {
        return notices;
    }

    /** Notices of something that could not be written. They may all have one cause, which is then told once. */
    public Mailbox<String> writeFailures() {
        return writeFailures;
    }

    /** Runs the action, on any thread, when the system asks the program to end. */
    public void onTermination(Runnable action) {
        terminated.thenRun(action);
    }

    void terminate() {
        terminated.complete(true);
    }

    /** Passes messages to one receiver, in order and on the sender's thread. */
    public static final class Mailbox<T> {
        private final List<T> waiting = new ArrayList<>();
        private @Nullable Consumer<T> receiver;

        public synchronized void post(T message) {
            Consumer<T> current = receiver;
            if (current == null) {
                waiting.add(message);
            } else {
                current.accept(message);
            }
        }

        public synchronized void deliverTo(Consumer<T> newReceiver) {
            receiver = newReceiver;
            waiting.forEach(newReceiver);
            waiting.clear();
        }
    }
}

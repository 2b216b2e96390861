package minesweeper.session;

import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;

/**
 * Finished games and progress on their way into the store. What meets a full or busy disk stays for next time, and
 * nothing overtakes it.
 */
public final class WaitingWrites<T> {
    /** Stores one. */
    public interface Destination<T, E extends Exception> {
        void write(T item) throws E;
    }

    private final Deque<T> waiting = new ConcurrentLinkedDeque<>();

    /** Any thread may call. */
    public void add(T item) {
        waiting.add(item);
    }

    /** Returns what has not been written yet, oldest first. Any thread may call. */
    public List<T> all() {
        return List.copyOf(waiting);
    }

    /** Writes up to the first failure. For one thread at a time. */
    public <E extends Exception> void writeTo(Destination<T, E> destination) throws E {
        while (!waiting.isEmpty()) {
            try {
                destination.write(waiting.element());
            } catch (RuntimeException bug) {
                // It would fail again each time, and keep all later ones out.
                waiting.remove();
                throw bug;
            }
            waiting.remove();
        }
    }
}

package minesweeper.handover;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;

/** Passes messages to one receiver, in order and on the sender's thread. Those that come before it are kept for it. */
public final class Mailbox<T> {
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

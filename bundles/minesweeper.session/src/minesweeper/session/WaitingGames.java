package minesweeper.session;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.LongConsumer;
import minesweeper.engine.play.Replay;

/** Finished games on their way into the store, in order. A game that meets a full or busy disk stays for next time. */
public final class WaitingGames {
    /** Stores a game and returns its id. */
    public interface Destination<E extends Exception> {
        long add(Replay game) throws E;
    }

    private record Waiting(Replay game, LongConsumer whenStored) {}

    private final Deque<Waiting> waiting = new ConcurrentLinkedDeque<>();

    /** The action is given the game's id, on the thread that stores it. Any thread may call. */
    public void add(Replay game, LongConsumer whenStored) {
        waiting.add(new Waiting(game, whenStored));
    }

    public boolean isEmpty() {
        return waiting.isEmpty();
    }

    /** Stores the games up to the first failure. For one thread at a time. */
    public <E extends Exception> void storeIn(Destination<E> destination) throws E {
        while (!waiting.isEmpty()) {
            Waiting next = waiting.element();
            long id;
            try {
                id = destination.add(next.game());
            } catch (RuntimeException bug) {
                // It would fail again each time, and keep all later games out.
                waiting.remove();
                throw bug;
            }
            waiting.remove();
            next.whenStored().accept(id);
        }
    }
}

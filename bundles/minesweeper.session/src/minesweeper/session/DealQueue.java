package minesweeper.session;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import minesweeper.engine.Deal;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Level;
import org.eclipse.jdt.annotation.Nullable;

/** Has the mines laid for a first click, and keeps that click and the inputs after it until the dealer has answered. */
final class DealQueue {
    private final Origin origin;
    private final Surroundings surroundings;
    private final BiConsumer<Deal, List<Input>> whenAnswered;
    private final List<Input> waiting = new ArrayList<>();

    /** Cancels the deal that is being made. */
    private @Nullable AtomicBoolean job;

    DealQueue(Origin origin, Surroundings surroundings, BiConsumer<Deal, List<Input>> whenAnswered) {
        this.origin = origin;
        this.surroundings = surroundings;
        this.whenAnswered = whenAnswered;
    }

    boolean isDealing() {
        return job != null;
    }

    /** Asks the dealer, who may answer before this returns. */
    void start(Level level, Input firstClick, int cell) {
        AtomicBoolean cancelled = new AtomicBoolean();
        job = cancelled;
        waiting.add(firstClick);
        long seed = origin.seed().orElseGet(surroundings.chance());
        surroundings.dealers().deal(level, origin.wishes(), cell, seed, cancelled::get, deal -> {
            if (job == cancelled) {
                finish(deal);
            }
        });
    }

    /** Of a run of pointer moves only the last is kept, since all will be played in the same instant. */
    void add(Input input) {
        int last = waiting.size() - 1;
        if (input.kind() == InputKind.MOVE && waiting.get(last).kind() == InputKind.MOVE) {
            waiting.remove(last);
        }
        waiting.add(input);
    }

    void cancel() {
        AtomicBoolean cancelled = job;
        if (cancelled != null) {
            cancelled.set(true);
            finish(new Deal.Cancelled());
        }
    }

    private void finish(Deal deal) {
        List<Input> inputs = List.copyOf(waiting);
        waiting.clear();
        job = null;
        whenAnswered.accept(deal, inputs);
    }
}

package minesweeper.session;

import java.util.ArrayList;
import java.util.List;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;

/** A deal that has been asked for, with the first click and the inputs that have come since. */
final class PendingDeal {
    private final List<Input> inputs = new ArrayList<>();
    private volatile boolean cancelled;

    PendingDeal(Input firstClick) {
        inputs.add(firstClick);
    }

    /** Of a run of pointer moves only the last is kept, since all will be played in the same instant. */
    void add(Input input) {
        int last = inputs.size() - 1;
        if (input.kind() == InputKind.MOVE && inputs.get(last).kind() == InputKind.MOVE) {
            inputs.remove(last);
        }
        inputs.add(input);
    }

    List<Input> inputs() {
        return inputs;
    }

    void cancel() {
        cancelled = true;
    }

    /** May be asked from any thread. */
    boolean isCancelled() {
        return cancelled;
    }
}

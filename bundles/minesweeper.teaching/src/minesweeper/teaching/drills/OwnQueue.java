package minesweeper.teaching.drills;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The order in which the player's own positions are asked: the missed, the new, and then the solved, round and round. */
public final class OwnQueue {
    /** A miss comes back after so many others, when its answer is no longer simply remembered. */
    private static final int OTHERS_BETWEEN = 4;

    /** The latest answer to a position. */
    public record Answer(boolean right, long date) {}

    private final List<OwnPosition> waiting;

    /** @param answers by the positions' keys */
    public OwnQueue(List<OwnPosition> positions, Map<String, Answer> answers) {
        Answer none = new Answer(false, Long.MAX_VALUE);
        waiting = new ArrayList<>(positions);
        waiting.sort(Comparator.comparing(
                position -> answers.getOrDefault(position.key(), none),
                Comparator.comparing(Answer::right).thenComparingLong(Answer::date)));
    }

    public List<OwnPosition> positions() {
        return List.copyOf(waiting);
    }

    /** Returns the next position, if there is any, and puts it at the back. */
    public Optional<OwnPosition> next() {
        Optional<OwnPosition> first = waiting.stream().findFirst();
        Collections.rotate(waiting, -1);
        return first;
    }

    public void missed(OwnPosition position) {
        if (waiting.remove(position)) {
            waiting.add(Math.min(OTHERS_BETWEEN, waiting.size()), position);
        }
    }
}

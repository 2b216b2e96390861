package minesweeper.clicks;

import java.util.List;
import java.util.Optional;
import minesweeper.solver.odds.Effort;

/** Decides the candidates one by one, chording and skipping each in every state that is worth keeping. */
final class Sweep {
    private static final int STATE_STEPS = 64;

    // These limits keep a sweep within about 60 MB.
    private static final int MOST_STATES = 100_000;
    private static final int LONGEST_TRAIL = 4_000_000;

    private final Pruning pruning;
    private final Effort effort;
    private final long[] groups = new long[Layer.MOST_GROUPS];
    private Layer layer = new Layer();
    private Layer next = new Layer();

    Sweep(Pruning pruning, Effort effort) {
        this.pruning = pruning;
        this.effort = effort;
    }

    /** Returns the spots to chord, or nothing if the states would take too much memory. */
    Optional<int[]> chords(List<Stage> stages) {
        Trail trail = new Trail();
        layer.clear();
        layer.add(0, 0, Trail.START);
        int[] states = {0};
        for (Stage stage : stages) {
            next.clear();
            for (int state : states) {
                branch(state, stage, trail);
            }
            effort.spend((long) STATE_STEPS * next.size);
            Layer done = layer;
            layer = next;
            next = done;
            states = pruning.survivors(layer, stage.border(), effort);
            if (states.length > MOST_STATES || trail.size() > LONGEST_TRAIL) {
                return Optional.empty();
            }
        }
        return Optional.of(trail.spots(layer.trails[states[0]]));
    }

    /** Adds a state's two successors, or only one if that plainly beats the other. */
    private void branch(int state, Stage stage, Trail trail) {
        int count = load(state, stage);
        int joined = 0;
        int joinedAndKept = 0;
        long reach = 0;
        for (int i = 0; i < count; i++) {
            if ((groups[i] & stage.self()) != 0) {
                joined++;
                joinedAndKept += (groups[i] & stage.reachKept()) == 0 ? 0 : 1;
                reach |= groups[i];
            }
        }
        long marks = layer.marks[state];
        long flags = stage.mines() & ~marks;
        long opened = stage.lones() & ~marks;
        // A chord costs itself and a left click to open its number. Each group that it joins saves a click.
        int extra = 2 - joined + Long.bitCount(flags) - Long.bitCount(opened);
        boolean chords =
                extra < Long.bitCount(flags & stage.marksKept()) + reaching(stage.neighbours() & ~reach, count);
        if (!chords || -extra < Long.bitCount(opened & stage.marksKept()) + Math.max(joinedAndKept - 1, 0)) {
            keepGroups(count, 0, stage);
            next.add(layer.costs[state], marks & stage.marksKept(), layer.trails[state]);
        }
        if (chords) {
            keepGroups(count, stage.self(), stage);
            next.addGroup((reach | stage.neighbours()) & stage.reachKept());
            next.add(
                    layer.costs[state] + extra,
                    (marks | flags | opened) & stage.marksKept(),
                    trail.extend(layer.trails[state], stage.spot()));
        }
    }

    /** Counts the groups that at least one of the given candidates would join. */
    private int reaching(long candidates, int count) {
        int found = 0;
        for (int i = 0; i < count; i++) {
            found += (groups[i] & candidates) == 0 ? 0 : 1;
        }
        return found;
    }

    /** Copies to the next state the groups that a chord does not join. */
    private void keepGroups(int count, long chord, Stage stage) {
        for (int i = 0; i < count; i++) {
            next.addGroup((groups[i] & chord) == 0 ? groups[i] & stage.reachKept() : 0);
        }
    }

    /** Copies a state's groups, grown into the new part of the border, and returns how many there are. */
    private int load(int state, Stage stage) {
        int count = layer.groupCount(state);
        for (int i = 0; i < count; i++) {
            groups[i] = layer.groups[layer.starts[state] + i];
        }
        for (int at = 0; at < stage.arrivals().size(); at++) {
            Stage.Arrival arrival = stage.arrivals().get(at);
            if (arrival.first()) {
                groups[count++] = arrival.anchor();
            }
            for (int i = 0; i < count; i++) {
                groups[i] |= (groups[i] & arrival.anchor()) == 0 ? 0 : arrival.candidate();
            }
        }
        return count;
    }
}

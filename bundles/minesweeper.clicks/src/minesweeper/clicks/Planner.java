package minesweeper.clicks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import minesweeper.solver.odds.IntList;

/** Works out the stages of a sweep, once for all its states. */
final class Planner {
    private final Terrain terrain;
    private final BitPool reach;
    private final BorderBits marks;

    /** For a settled group, its candidates that have not come to the border. */
    private final int[] awaited;

    Planner(Terrain terrain) {
        reach = new BitPool(terrain.spots());
        marks = new BorderBits(terrain.spots());
        this.terrain = terrain;
        awaited = new int[terrain.spots()];
    }

    /**
     * Returns the stages for deciding candidates in their order, or nothing if the border does not fit into a state.
     */
    Optional<List<Stage>> plan(List<Candidate> candidates) {
        for (int place = Long.SIZE; place < candidates.size(); place++) {
            // BorderBits tells candidates apart only within 64 places.
            if (candidates.get(place).spot - candidates.get(place - Long.SIZE).spot <= 2 * terrain.diagonal()) {
                return Optional.empty();
            }
        }
        for (int place = 0; place < candidates.size(); place++) {
            Candidate candidate = candidates.get(place);
            marks.expect(candidate, place);
            for (int anchor : candidate.anchors) {
                awaited[anchor]++;
            }
        }
        List<Stage> stages = new ArrayList<>(candidates.size());
        for (Candidate candidate : candidates) {
            stages.add(stage(candidate, stages.size()));
        }
        return reach.hasOverflowed() | marks.hasOverflowed() ? Optional.empty() : Optional.of(stages);
    }

    private Stage stage(Candidate candidate, int place) {
        List<Stage.Arrival> arrivals = new ArrayList<>();
        IntList complete = new IntList(4);
        long self = admit(candidate, arrivals, complete);
        long neighbours = 0;
        for (Candidate neighbour : candidate.neighbours) {
            neighbour.neighbours.remove(candidate);
            neighbours |= admit(neighbour, arrivals, complete);
        }
        long reachGone = reach.release(candidate.spot);
        while (!complete.isEmpty()) {
            reachGone |= reach.release(complete.removeLast());
        }
        long mines = marks.of(candidate.mines);
        long lones = marks.of(candidate.lones);
        long marksKept = marks.decide(candidate, place);
        return new Stage(
                candidate.spot, self, neighbours, arrivals, ~reachGone, mines, lones, marksKept, marks.border());
    }

    /** Brings a candidate to the border, and notes the settled groups for which it was the last to come. */
    private long admit(Candidate candidate, List<Stage.Arrival> arrivals, IntList complete) {
        if (!reach.has(candidate.spot)) {
            for (int anchor : candidate.anchors) {
                boolean first = !reach.has(anchor);
                arrivals.add(new Stage.Arrival(reach.bit(anchor), reach.bit(candidate.spot), first));
                if (--awaited[anchor] == 0) {
                    complete.add(anchor);
                }
            }
        }
        return reach.bit(candidate.spot);
    }
}

package minesweeper.solver.clicks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import minesweeper.solver.odds.IntList;

/** Works out the stages of a sweep, once for all its states. */
final class Planner {
    private final Slots reach;
    private final Slots marks;

    /** For a mine or lone number, its undecided candidates. */
    private final byte[] users;

    /** For a settled group, its candidates that have not come to the border. */
    private final int[] awaited;

    private long loneMarks;

    Planner(Terrain terrain) {
        reach = new Slots(terrain.spots());
        marks = new Slots(terrain.spots());
        users = new byte[terrain.spots()];
        awaited = new int[terrain.spots()];
    }

    /** Returns the stages for deciding candidates in their order, or nothing if the border does not fit into a state. */
    Optional<List<Stage>> plan(List<Candidate> candidates) {
        for (Candidate candidate : candidates) {
            for (int mine : candidate.mines) {
                users[mine]++;
            }
            for (int lone : candidate.lones) {
                users[lone]++;
            }
            for (int anchor : candidate.anchors) {
                awaited[anchor]++;
            }
        }
        List<Stage> stages = new ArrayList<>(candidates.size());
        for (Candidate candidate : candidates) {
            stages.add(stage(candidate));
        }
        return reach.hasOverflowed() | marks.hasOverflowed() ? Optional.empty() : Optional.of(stages);
    }

    private Stage stage(Candidate candidate) {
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
        long mines = marksOf(candidate.mines);
        long lones = marksOf(candidate.lones);
        long marksGone = leave(candidate.mines) | leave(candidate.lones);
        loneMarks = (loneMarks | lones) & ~marksGone;
        return new Stage(candidate.spot, self, neighbours, arrivals, ~reachGone, mines, lones, ~marksGone, loneMarks);
    }

    /** Brings a candidate to the border, and notes the settled groups that then await no other. */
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

    private long marksOf(int[] spots) {
        long bits = 0;
        for (int spot : spots) {
            bits |= marks.bit(spot);
        }
        return bits;
    }

    private long leave(int[] spots) {
        long gone = 0;
        for (int spot : spots) {
            gone |= --users[spot] == 0 ? marks.release(spot) : 0;
        }
        return gone;
    }
}

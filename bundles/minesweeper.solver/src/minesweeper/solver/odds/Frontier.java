package minesweeper.solver.odds;

import java.util.ArrayList;
import java.util.List;

/** Sorts the undecided cells that touch a clue into groups and components. All others are the <em>interior</em>. */
final class Frontier {
    private static final long STEPS_PER_GROUP = 10;

    private final Knowledge knowledge;
    private final NeighbourMasks grid;
    private final Effort effort;
    private final SweepPlanner planner;
    private final List<Component> components = new ArrayList<>();
    private final List<Group> groups = new ArrayList<>(64);
    private final IntList unfinishedClues = new IntList(16);
    private final long[] fingerprints = new long[NeighbourMasks.BITS];

    /** For each clue, the window of its cells that are in no group yet. */
    private final short[] ungrouped;

    private int cells;

    Frontier(Knowledge knowledge, Effort effort) {
        this.knowledge = knowledge;
        this.effort = effort;
        grid = knowledge.grid();
        planner = new SweepPlanner(knowledge, effort);
        ungrouped = new short[knowledge.size().cells()];
    }

    /** Looks at the knowledge afresh. Returns false if a clue without undecided cells still owes mines. */
    boolean survey() {
        components.clear();
        groups.clear();
        cells = 0;
        for (int clue = knowledge.nextClue(0); clue >= 0; clue = knowledge.nextClue(clue + 1)) {
            ungrouped[clue] = (short) knowledge.undecidedAround(clue);
            if (ungrouped[clue] == 0 && knowledge.owed(clue) != 0) {
                return false;
            }
        }
        for (int clue = knowledge.nextClue(0); clue >= 0; clue = knowledge.nextClue(clue + 1)) {
            if (ungrouped[clue] != 0) {
                components.add(planner.plan(groupsConnectedTo(clue)));
            }
        }
        return true;
    }

    List<Component> components() {
        return components;
    }

    List<Group> groups() {
        return groups;
    }

    int interiorCells() {
        return knowledge.undecidedCells() - cells;
    }

    /** Always finishes the clue with the fewest cells to go, which on most frontiers is a good order to sweep in. */
    private Group[] groupsConnectedTo(int start) {
        int first = groups.size();
        unfinishedClues.add(start);
        while (!unfinishedClues.isEmpty()) {
            int clue = unfinishedClues.removeAt(nearestToFinished());
            if (ungrouped[clue] != 0) {
                groupCellsOf(clue);
            }
        }
        Group[] found = new Group[groups.size() - first];
        for (int i = 0; i < found.length; i++) {
            found[i] = groups.get(first + i);
        }
        effort.spend(STEPS_PER_GROUP * found.length);
        return found;
    }

    private int nearestToFinished() {
        int last = unfinishedClues.size() - 1;
        int nearest = last;
        int fewest = Integer.MAX_VALUE;
        // With more clues open than a state holds this order is useless, so the search need not grow with them.
        for (int i = Math.max(last - SweepPlanner.SLOTS, 0); i <= last; i++) {
            int toGo = Integer.bitCount(ungrouped[unfinishedClues.get(i)]);
            if (toGo < fewest) {
                fewest = toGo;
                nearest = i;
            }
        }
        return nearest;
    }

    private void groupCellsOf(int clue) {
        for (int rest = ungrouped[clue]; rest != 0; rest &= rest - 1) {
            fingerprints[Integer.numberOfTrailingZeros(rest)] =
                    grid.fingerprint(clue, rest, knowledge.openAround(grid.first(clue, rest)));
        }
        while (ungrouped[clue] != 0) {
            int left = ungrouped[clue];
            int first = grid.first(clue, left);
            long fingerprint = fingerprints[Integer.numberOfTrailingZeros(left)];
            int window = 0;
            for (int rest = left; rest != 0; rest &= rest - 1) {
                window |= fingerprints[Integer.numberOfTrailingZeros(rest)] == fingerprint ? rest & -rest : 0;
            }
            add(new Group(clue, grid.withSameClues(clue, window, knowledge), first));
        }
    }

    private void add(Group group) {
        groups.add(group);
        cells += group.size();
        for (int members = group.window(); members != 0; members &= members - 1) {
            int cell = grid.first(group.centre(), members);
            for (int rest = knowledge.openAround(cell); rest != 0; rest &= rest - 1) {
                int clue = grid.first(cell, rest);
                if (ungrouped[clue] == knowledge.undecidedAround(clue) && clue != group.centre()) {
                    unfinishedClues.add(clue);
                }
                ungrouped[clue] ^= grid.centreFromFirst(cell, rest);
            }
        }
    }
}

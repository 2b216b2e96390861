package minesweeper.solver.odds;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Orders for a component that follow its clues rather than the rows of the board, which serve badly where the board
 * wraps or neighbours lie apart. Each always finishes the open clue that leaves the fewest open.
 */
final class NarrowOrders {
    private final Group[] groups;
    private final Effort effort;

    /** Groups and clues by their indices here. */
    private final int[][] cluesOf;

    private final int[][] groupsOf;
    private final int[] sweptGroups;
    private final boolean[] swept;
    private final IntList open = new IntList(2 * SweepPlanner.SLOTS);

    /** @param groups already linked to their clues */
    NarrowOrders(Group[] groups, Effort effort) {
        this.groups = groups;
        this.effort = effort;
        Map<Integer, Integer> indices = new HashMap<>();
        cluesOf = new int[groups.length][];
        for (int group = 0; group < groups.length; group++) {
            Group.Link[] links = groups[group].links;
            cluesOf[group] = new int[links.length];
            Arrays.setAll(cluesOf[group], i -> indices.computeIfAbsent(links[i].clue(), clue -> indices.size()));
        }
        sweptGroups = new int[indices.size()];
        for (int[] clues : cluesOf) {
            for (int clue : clues) {
                sweptGroups[clue]++;
            }
        }
        groupsOf = new int[indices.size()][];
        Arrays.setAll(groupsOf, clue -> new int[sweptGroups[clue]]);
        for (int group = 0; group < groups.length; group++) {
            for (int clue : cluesOf[group]) {
                groupsOf[clue][--sweptGroups[clue]] = group;
            }
        }
        swept = new boolean[groups.length];
    }

    int clues() {
        return groupsOf.length;
    }

    /** Returns the order that starts at one of the {@link #clues}, or none if it gets too wide for a state. */
    Optional<Group[]> from(int start) {
        Arrays.fill(sweptGroups, 0);
        Arrays.fill(swept, false);
        Group[] order = new Group[groups.length];
        int count = 0;
        for (int clue = start; clue >= 0; clue = bestToFinish()) {
            for (int group : groupsOf[clue]) {
                if (!swept[group]) {
                    order[count++] = groups[group];
                    sweep(group);
                }
            }
            if (open.size() > SweepPlanner.SLOTS) {
                open.clear();
                return Optional.empty();
            }
        }
        return Optional.of(order);
    }

    private void sweep(int group) {
        swept[group] = true;
        for (int clue : cluesOf[group]) {
            if (sweptGroups[clue]++ == 0) {
                open.add(clue);
            }
            if (sweptGroups[clue] == groupsOf[clue].length) {
                open.removeAt(open.indexOf(clue));
            }
        }
    }

    /** Of equals, the one that has been open longest is taken, which keeps the edge of the sweep short. */
    private int bestToFinish() {
        int best = -1;
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < open.size(); i++) {
            int growth = growthBy(open.get(i));
            if (growth < least) {
                least = growth;
                best = open.get(i);
            }
        }
        effort.spend(open.size());
        return best;
    }

    /** Returns how many more clues would be open once one is finished. */
    private int growthBy(int finished) {
        int growth = 0;
        for (int group : groupsOf[finished]) {
            for (int i = 0; !swept[group] && i < cluesOf[group].length; i++) {
                int clue = cluesOf[group][i];
                growth += sweptGroups[clue]++ == 0 ? 1 : 0;
                growth -= sweptGroups[clue] == groupsOf[clue].length ? 1 : 0;
            }
        }
        for (int group : groupsOf[finished]) {
            for (int i = 0; !swept[group] && i < cluesOf[group].length; i++) {
                sweptGroups[cluesOf[group][i]]--;
            }
        }
        return growth;
    }
}

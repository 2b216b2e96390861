package minesweeper.clicks;

import java.util.Arrays;
import minesweeper.solver.odds.Effort;

/**
 * Drops a state when a rival is so much cheaper that no later chords can make up for it. The rival's lead in clicks
 * must be at least what the state could still gain on it: one click for each {@link Border#assets asset} that the rival
 * cannot match, and whatever the state's groups can save.
 */
final class Dominance implements Pruning {
    private static final int CLOSE_LOOK_STEPS = 16;

    private final GroupCover cover = new GroupCover();

    // The survivors so far.
    private int[] states = new int[0];
    private int[] costs = new int[0];
    private long[] assets = new long[0];
    private int kept;

    private long steps;

    @Override
    public int[] survivors(Layer layer, Border border, Effort effort) {
        if (states.length < layer.size) {
            states = new int[2 * layer.size];
            costs = new int[2 * layer.size];
            assets = new long[2 * layer.size];
        }
        kept = 0;
        for (int state : Ranking.of(layer, border)) {
            steps = 0;
            if (!isBeaten(layer, state, border)) {
                costs[kept] = layer.costs[state];
                assets[kept] = border.assets(layer.marks[state]);
                states[kept++] = state;
            }
            effort.spend(steps);
        }
        return Arrays.copyOf(states, kept);
    }

    private boolean isBeaten(Layer layer, int state, Border border) {
        int cost = layer.costs[state];
        long own = border.assets(layer.marks[state]);
        long matches = border.matchesOf(own) & ~own;
        for (int rival = nextRival(kept - 1, cost, own, matches);
                rival >= 0;
                rival = nextRival(rival - 1, cost, own, matches)) {
            steps += CLOSE_LOOK_STEPS;
            long unshared = own & ~assets[rival];
            int lead = cost - costs[rival] - Long.bitCount(unshared);
            if ((matches & assets[rival]) != 0) {
                lead += border.pairs(unshared, matches & assets[rival]);
            }
            if (lead >= 0 && cover.isWithin(lead, layer, state, states[rival])) {
                steps += kept - rival;
                return true;
            }
        }
        steps += kept;
        return false;
    }

    /**
     * Searches backwards from a given survivor for one whose lead may outweigh a state's assets, and returns -1 if
     * there is none. This is the search's hottest loop.
     */
    private int nextRival(int from, int cost, long own, long matches) {
        for (int rival = from; rival >= 0; rival--) {
            if (costs[rival] + Long.bitCount(own & ~assets[rival]) - Long.bitCount(matches & assets[rival]) <= cost) {
                return rival;
            }
        }
        return -1;
    }
}

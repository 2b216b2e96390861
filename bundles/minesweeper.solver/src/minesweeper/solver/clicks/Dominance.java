package minesweeper.solver.clicks;

import java.util.Arrays;
import minesweeper.solver.odds.Effort;

/**
 * Drops a state when another is so much cheaper that no later chords can make up for it.
 *
 * <p>A state's <em>assets</em> are what later chords can profit from: each flag that they need not place, and each lone
 * number that they can still open. Its groups are assets too, since a chord saves a click for each that it joins. The
 * cheaper state wins if its lead covers the assets that only the other has.
 */
final class Dominance implements Pruning {
    private static final int GROUP_STEPS = 16;

    /** The groups of the cheaper state, as they are handed out to those of the dearer one. */
    private final long[] handed = new long[Long.SIZE * 4];

    private int[] costs = new int[0];
    private long[] lacks = new long[0];
    private int[] states = new int[0];
    private int kept;
    private long steps;

    @Override
    public int[] survivors(Layer layer, long lones, Effort effort) {
        if (costs.length < layer.size) {
            costs = new int[2 * layer.size];
            lacks = new long[2 * layer.size];
            states = new int[2 * layer.size];
        }
        kept = 0;
        for (int state : Ranking.of(layer, lones)) {
            long assets = layer.marks[state] ^ lones;
            steps = GROUP_STEPS;
            if (!isBeaten(layer, state, assets)) {
                costs[kept] = layer.costs[state];
                lacks[kept] = ~assets;
                states[kept++] = state;
            }
            effort.spend(steps);
        }
        return Arrays.copyOf(states, kept);
    }

    private boolean isBeaten(Layer layer, int state, long assets) {
        int cost = layer.costs[state];
        for (int rival = next(kept - 1, cost, assets); rival >= 0; rival = next(rival - 1, cost, assets)) {
            steps += GROUP_STEPS;
            if (coversGroups(layer, states[rival], state, cost - costs[rival] - Long.bitCount(assets & lacks[rival]))) {
                steps += kept - rival;
                return true;
            }
        }
        steps += kept;
        return false;
    }

    /** Returns the last survivor, up to a given one, whose lead covers some assets, or -1. */
    private int next(int from, int cost, long assets) {
        int rival = from;
        while (rival >= 0 && costs[rival] + Long.bitCount(assets & lacks[rival]) > cost) {
            rival--;
        }
        return rival;
    }

    /**
     * Tells whether a lead covers what a state's groups can save beyond a rival's. Each of them is handed groups of the
     * rival that reach as far, and each that is handed out twice costs a click. A candidate that the rival does not reach
     * is a lone number that it has yet to open, which saves as much as a group of its own.
     */
    private boolean coversGroups(Layer layer, int rival, int state, int lead) {
        long[] groups = layer.groups;
        int first = layer.starts[rival];
        int end = layer.starts[rival + 1];
        long used = 0;
        int classes = 0;
        long handedReach = 0;
        int left = lead;
        for (int own = layer.starts[state]; own < layer.starts[state + 1]; own++) {
            long wanted = groups[own];
            long got = 0;
            int whole = -1;
            for (int i = first; i < end; i++) {
                if ((wanted & ~groups[i]) == 0 && (used >>> i - first & 1) == 0) {
                    whole = i;
                    break;
                }
            }
            if (whole >= 0) {
                used |= 1L << whole - first;
                got = groups[whole];
            } else {
                for (int i = first; i < end; i++) {
                    if ((wanted & ~got & groups[i]) != 0 && (used >>> i - first & 1) == 0) {
                        used |= 1L << i - first;
                        got |= groups[i];
                    }
                }
                for (int i = 0; (wanted & ~got & handedReach) != 0; i++) {
                    if ((wanted & ~got & handed[i]) != 0) {
                        if (--left < 0) {
                            return false;
                        }
                        got |= handed[i];
                        handed[i] = 0;
                    }
                }
            }
            handed[classes++] = got | wanted;
            handedReach |= got | wanted;
        }
        return true;
    }
}

package minesweeper.clicks;

import java.util.Arrays;

/**
 * The states after some candidates have been decided, in flat arrays. A state is one way to decide them, reduced to
 * what matters for the undecided candidates.
 */
final class Layer {
    /** At most four groups meet at a candidate, since they do not touch each other. */
    static final int MOST_GROUPS = 4 * Long.SIZE;

    private static final int FIRST_ROOM = 256;

    /**
     * For each state, its clicks if it chords no more, less those of the settled chords alone. A saving is negative.
     */
    int[] costs = new int[FIRST_ROOM];

    /** A bit for each mine on the border that it has flagged, and each lone number there that it has opened. */
    long[] marks = new long[FIRST_ROOM];

    /** Each state's last chord in the {@link Trail}. */
    int[] trails = new int[FIRST_ROOM];

    /** Where each state's groups start in {@link #groups}. They end where the next state's start. */
    int[] starts = new int[FIRST_ROOM + 1];

    /** The reach of each group: a bit for each undecided candidate that would join it. */
    long[] groups = new long[FIRST_ROOM];

    int size;
    private int end;

    void clear() {
        size = 0;
        end = 0;
    }

    /** Adds a group to the state that is added next. A group that no candidate can join is left out. */
    void addGroup(long reach) {
        if (end == groups.length) {
            groups = Arrays.copyOf(groups, 2 * end);
        }
        groups[end] = reach;
        end += reach == 0 ? 0 : 1;
    }

    void add(int cost, long marked, int trail) {
        if (size == costs.length) {
            costs = Arrays.copyOf(costs, 2 * size);
            marks = Arrays.copyOf(marks, 2 * size);
            trails = Arrays.copyOf(trails, 2 * size);
            starts = Arrays.copyOf(starts, 2 * size + 1);
        }
        costs[size] = cost;
        marks[size] = marked;
        trails[size] = trail;
        starts[++size] = end;
    }

    int groupCount(int state) {
        return starts[state + 1] - starts[state];
    }
}

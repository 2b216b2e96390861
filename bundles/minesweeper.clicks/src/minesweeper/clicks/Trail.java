package minesweeper.clicks;

import minesweeper.solver.odds.IntList;

/** The chords behind all states, as a tree: states that began alike share their first chords. */
final class Trail {
    static final int START = -1;

    private final IntList spots = new IntList(256);
    private final IntList earlier = new IntList(256);

    /** Returns the trail that adds a chord to another. */
    int extend(int trail, int spot) {
        spots.add(spot);
        earlier.add(trail);
        return spots.size() - 1;
    }

    int size() {
        return spots.size();
    }

    int[] spots(int trail) {
        IntList found = new IntList(64);
        for (int at = trail; at != START; at = earlier.get(at)) {
            found.add(spots.get(at));
        }
        return found.toArray();
    }
}

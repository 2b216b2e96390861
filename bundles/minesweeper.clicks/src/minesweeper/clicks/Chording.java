package minesweeper.clicks;

/**
 * A choice of numbers to chord, which settles all other clicks. Zeros and chorded numbers that touch form a group,
 * since one left click starts them all. The clicks are the chords, the mines beside them, the groups, and the lone
 * numbers that no chord reaches.
 */
final class Chording {
    private static final int IN_NO_GROUP = 0;

    private final Terrain terrain;

    /** A union-find forest of the groups: following the parents leads to the spot that stands for the group. */
    private final int[] parents;

    /** The spots that are chorded or beside a chord. */
    private final boolean[] touched;

    private int clicks;

    /** Starts without chords, when the clicks are the 3BV. */
    Chording(Terrain terrain) {
        this.terrain = terrain;
        parents = new int[terrain.spots()];
        touched = new boolean[terrain.spots()];
        for (int spot = 0; spot < parents.length; spot++) {
            if (terrain.isZero(spot)) {
                join(spot);
            } else if (terrain.isLone(spot)) {
                clicks++;
            }
        }
    }

    Terrain terrain() {
        return terrain;
    }

    int clicks() {
        return clicks;
    }

    /** Chords a number. A zero, or a number that is chorded already, changes nothing. */
    void add(int spot) {
        if (isInGroup(spot)) {
            return;
        }
        clicks++;
        join(spot);
        touch(spot);
        for (int step : terrain.around) {
            touch(spot + step);
        }
    }

    private void touch(int spot) {
        clicks += (needsFlag(spot) ? 1 : 0) - (needsClick(spot) ? 1 : 0);
        touched[spot] = true;
    }

    private void join(int spot) {
        parents[spot] = spot;
        clicks++;
        for (int step : terrain.around) {
            if (isInGroup(spot + step) && groupOf(spot + step) != groupOf(spot)) {
                parents[groupOf(spot)] = groupOf(spot + step);
                clicks--;
            }
        }
    }

    boolean isInGroup(int spot) {
        return parents[spot] != IN_NO_GROUP;
    }

    /** Returns the spot that names a member's group. */
    int groupOf(int member) {
        int spot = member;
        while (parents[spot] != spot) {
            parents[spot] = parents[parents[spot]];
            spot = parents[spot];
        }
        return spot;
    }

    /** Tells whether a spot is a mine that no chord has flagged. */
    boolean needsFlag(int spot) {
        return terrain.isMine(spot) && !touched[spot];
    }

    /** Tells whether a spot is a lone number that no chord has opened. */
    boolean needsClick(int spot) {
        return terrain.isLone(spot) && !touched[spot];
    }
}

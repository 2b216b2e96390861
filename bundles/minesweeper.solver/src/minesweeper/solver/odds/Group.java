package minesweeper.solver.odds;

import java.util.stream.IntStream;

/** Undecided cells that touch exactly the same clues. They are interchangeable, so only their mine total matters. */
public final class Group {
    private static final Link[] UNPLANNED = {};

    /**
     * How a group bears on one of its clues during a sweep.
     *
     * @param shift where in a state the clue's slot is
     * @param room the clue's cells in later groups
     * @param cap the most that the clue can still lack before this group, or no limit before its first
     */
    record Link(int clue, int shift, byte room, byte cap) {}

    private final int centre;
    private final int window;
    private final int firstCell;

    Link[] links = UNPLANNED;

    /** The range of the sweep's moves that put mines in this group. */
    int firstMove;

    int endMove;

    /** Where the counts of the states before this group begin. */
    int firstCount;

    double probability;

    Group(int centre, int window, int firstCell) {
        this.centre = centre;
        this.window = window;
        this.firstCell = firstCell;
    }

    /** Returns a clue that touches the group, which is the centre of {@link #window()}. */
    public int centre() {
        return centre;
    }

    /** Returns the cells, as a window of {@link NeighbourMasks}. */
    public int window() {
        return window;
    }

    public IntStream cells(NeighbourMasks grid) {
        return IntStream.iterate(window, rest -> rest != 0, rest -> rest & rest - 1)
                .map(rest -> grid.first(centre, rest));
    }

    public int firstCell() {
        return firstCell;
    }

    public int size() {
        return Integer.bitCount(window);
    }

    /** Returns each cell's chance of a mine by the latest count: exactly 0 or 1 only if that is certain. */
    public double probability() {
        return probability;
    }
}

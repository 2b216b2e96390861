package minesweeper.clicks;

import java.util.ArrayList;
import java.util.List;
import minesweeper.solver.odds.IntList;
import org.eclipse.jdt.annotation.Nullable;

/** A number that might be chorded, on top of the chords that are settled. */
final class Candidate {
    final int spot;

    /** The mines that it would have to flag. */
    final int[] mines;

    /** The lone numbers that it would open, which may include itself. */
    final int[] lones;

    /** The settled groups that it would join. On a board without chords, these are openings. */
    final int[] anchors;

    /** The candidates that touch it. */
    final List<Candidate> neighbours = new ArrayList<>(8);

    Candidate(Chording settled, int spot) {
        this.spot = spot;
        IntList toFlag = new IntList(8);
        IntList toOpen = new IntList(9);
        IntList toJoin = new IntList(4);
        if (settled.needsClick(spot)) {
            toOpen.add(spot);
        }
        for (int step : settled.terrain().around) {
            int other = spot + step;
            if (settled.needsFlag(other)) {
                toFlag.add(other);
            } else if (settled.needsClick(other)) {
                toOpen.add(other);
            } else if (settled.isInGroup(other) && !toJoin.contains(settled.groupOf(other))) {
                toJoin.add(settled.groupOf(other));
            }
        }
        mines = toFlag.toArray();
        lones = toOpen.toArray();
        anchors = toJoin.toArray();
    }

    /**
     * Returns the candidates of a rectangle, row by row. The end column and row are exclusive, and may lie off the
     * board.
     */
    static List<Candidate> within(Chording settled, int firstColumn, int firstRow, int endColumn, int endRow) {
        Terrain terrain = settled.terrain();
        List<Candidate> found = new ArrayList<>();
        @Nullable Candidate[] above = new @Nullable Candidate[endColumn - firstColumn + 2];
        for (int row = firstRow; row < Math.min(endRow, terrain.rows()); row++) {
            @Nullable Candidate[] beside = new @Nullable Candidate[above.length];
            for (int column = firstColumn, at = 1; column < Math.min(endColumn, terrain.columns()); column++, at++) {
                int spot = terrain.spot(column, row);
                if (terrain.isNumber(spot) && !settled.isInGroup(spot)) {
                    Candidate candidate = new Candidate(settled, spot);
                    candidate.meet(above[at - 1]);
                    candidate.meet(above[at]);
                    candidate.meet(above[at + 1]);
                    candidate.meet(beside[at - 1]);
                    beside[at] = candidate;
                    found.add(candidate);
                }
            }
            above = beside;
        }
        return found;
    }

    private void meet(@Nullable Candidate other) {
        if (other != null) {
            neighbours.add(other);
            other.neighbours.add(this);
        }
    }

    boolean joins(int anchor) {
        for (int own : anchors) {
            if (own == anchor) {
                return true;
            }
        }
        return false;
    }

    boolean sharesAnchorWith(Candidate other) {
        for (int anchor : anchors) {
            if (other.joins(anchor)) {
                return true;
            }
        }
        return false;
    }
}

package minesweeper.solver.odds;

import java.util.Arrays;

/**
 * What two overlapping clues prove: if one owes as many more mines as it has cells of its own, those are mines and the
 * other's own cells are safe. Counting finds this too, but the rule can break up a frontier too tangled to count.
 */
final class PairRule {
    private static final int STEPS_PER_CLUE = 25;

    private final Knowledge knowledge;
    private final NeighbourMasks grid;

    /** For each clue that overlaps the one in hand, the shared cells as a window of the one in hand, and as its own. */
    private final short[] sharedHere;

    private final short[] sharedThere;
    private final int[] overlapping = new int[NeighbourMasks.BITS * NeighbourMasks.BITS];

    PairRule(Knowledge knowledge) {
        this.knowledge = knowledge;
        grid = knowledge.grid();
        sharedHere = new short[knowledge.size().cells()];
        sharedThere = new short[sharedHere.length];
    }

    /** Applies the rule until it proves no more, and tells whether it proved anything. */
    boolean apply(Effort effort) {
        int atStart = knowledge.undecidedCells();
        int before;
        do {
            before = knowledge.undecidedCells();
            for (int clue = knowledge.nextClue(0); clue >= 0; clue = knowledge.nextClue(clue + 1)) {
                effort.spend(STEPS_PER_CLUE);
                compareWithOverlapping(clue);
            }
        } while (knowledge.undecidedCells() < before);
        return knowledge.undecidedCells() < atStart;
    }

    private void compareWithOverlapping(int clue) {
        int count = listOverlapping(clue);
        for (int i = 0; i < count; i++) {
            int other = overlapping[i];
            if (knowledge.settle()) {
                compare(clue, other);
            }
            sharedHere[other] = 0;
            sharedThere[other] = 0;
        }
        knowledge.settle();
    }

    private int listOverlapping(int clue) {
        int count = 0;
        for (int cells = knowledge.undecidedAround(clue); cells != 0; cells &= cells - 1) {
            int cell = grid.first(clue, cells);
            for (int rest = knowledge.openAround(cell); rest != 0; rest &= rest - 1) {
                int other = grid.first(cell, rest);
                if (sharedHere[other] == 0) {
                    overlapping[count++] = other;
                }
                sharedHere[other] |= cells & -cells;
                sharedThere[other] |= grid.centreFromFirst(cell, rest);
            }
        }
        Arrays.sort(overlapping, 0, count);
        return count;
    }

    private void compare(int clue, int other) {
        int own = knowledge.undecidedAround(clue) & ~sharedHere[other];
        if (knowledge.owed(clue) - knowledge.owed(other) == Integer.bitCount(own)) {
            knowledge.proveAll(other, knowledge.undecidedAround(other) & ~sharedThere[other], false);
            knowledge.proveAll(clue, own, true);
        }
    }
}

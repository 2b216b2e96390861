package minesweeper.solver.odds;

import minesweeper.engine.BoardSize;

/**
 * What two overlapping clues prove: if one owes as many more mines as it has cells of its own, those are mines and the
 * other's own cells are safe. Counting finds this too, but the rule can break up a frontier too tangled to count.
 */
final class PairRule {
    /** Clues share cells only if they are at most this many columns and rows apart. */
    private static final int REACH = 2;

    private final Knowledge knowledge;
    private final BoardSize size;

    PairRule(Knowledge knowledge) {
        this.knowledge = knowledge;
        size = knowledge.size();
    }

    /** Applies the rule until it proves no more, and tells whether it proved anything. */
    boolean apply(Effort effort) {
        int atStart = knowledge.undecidedCells();
        int before;
        do {
            before = knowledge.undecidedCells();
            for (int clue = knowledge.nextClue(0); clue >= 0; clue = knowledge.nextClue(clue + 1)) {
                effort.spend((2 * REACH + 1) * (2 * REACH + 1));
                compareWithNeighbours(clue);
            }
        } while (knowledge.undecidedCells() < before);
        return knowledge.undecidedCells() < atStart;
    }

    private void compareWithNeighbours(int clue) {
        int x = size.x(clue);
        int y = size.y(clue);
        for (int down = -REACH; down <= REACH; down++) {
            for (int right = -REACH; right <= REACH; right++) {
                int other = size.cell(x + right, y + down);
                if (size.contains(x + right, y + down) && knowledge.isOpen(other) && knowledge.settle()) {
                    compare(clue, other, NeighbourMasks.WIDE_ROW * down + right);
                }
            }
        }
        knowledge.settle();
    }

    private void compare(int clue, int other, int shift) {
        int own = cellsApart(clue, other, shift);
        if (knowledge.owed(clue) - knowledge.owed(other) == Integer.bitCount(own)) {
            knowledge.proveAll(other, cellsApart(other, clue, -shift), false);
            knowledge.proveAll(clue, own, true);
        }
    }

    /** Returns the window of a clue's undecided cells that do not touch another, which lies a widened shift away. */
    private int cellsApart(int clue, int other, int shift) {
        long others = Long.rotateLeft(NeighbourMasks.widen(knowledge.undecidedAround(other)), shift);
        return knowledge.undecidedAround(clue) & ~NeighbourMasks.narrow(others);
    }
}

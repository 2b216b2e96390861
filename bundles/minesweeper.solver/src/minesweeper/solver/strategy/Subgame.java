package minesweeper.solver.strategy;

import java.util.Arrays;
import minesweeper.solver.odds.Effort;
import minesweeper.solver.odds.Knowledge;

/**
 * Undecided cells with a known mine total, which neither touch any others nor share a clue with them: a game of its
 * own. A set of its cells, such as a layout, is a {@code long} with one bit for each.
 */
final class Subgame {
    static final int MAX_CELLS = Long.SIZE;

    private final Knowledge knowledge;
    private final int[] cells;
    private final int mines;
    private final int numbers;
    private final long[] neighbours;

    /** For each cell, the cells of each clue that it touches, and what those clues owe. */
    private final long[][] clueCells;

    private final int[][] clueOwes;
    private long[] layouts = new long[64];
    private int found;
    private long stepsLeft;

    /** Listing is quickest if cells that share clues come together, and those without a clue last. */
    Subgame(Knowledge knowledge, int[] cells, int mines) {
        this.knowledge = knowledge;
        this.cells = cells;
        this.mines = mines;
        numbers = knowledge.size().shape().mostNeighbours() + 1;
        neighbours = new long[cells.length];
        clueCells = new long[cells.length][];
        clueOwes = new int[cells.length][];
        for (int i = 0; i < cells.length; i++) {
            neighbours[i] = undecidedAround(cells[i]) & ~(1L << i);
            int clues = knowledge.openAround(cells[i]);
            clueCells[i] = new long[Integer.bitCount(clues)];
            clueOwes[i] = new int[clueCells[i].length];
            for (int rest = clues, j = 0; rest != 0; rest &= rest - 1, j++) {
                int clue = knowledge.grid().first(cells[i], rest);
                clueCells[i][j] = undecidedAround(clue);
                clueOwes[i][j] = knowledge.owed(clue);
            }
        }
    }

    /** Returns how many different numbers a cell can show. */
    int numbers() {
        return numbers;
    }

    /** Returns the set of all cells. */
    long all() {
        return -1L >>> Long.SIZE - cells.length;
    }

    /** Returns the board's cell for one of the subgame's. */
    int cell(int index) {
        return cells[index];
    }

    long neighbours(int index) {
        return neighbours[index];
    }

    /** Lists all layouts, or none if that takes more than so many steps. */
    long[] layouts(long steps, Effort effort) {
        found = 0;
        stepsLeft = steps;
        extend(0, 0, mines);
        effort.spend(steps - stepsLeft);
        return Arrays.copyOf(layouts, stepsLeft < 0 ? 0 : found);
    }

    private void extend(long layout, int index, int minesLeft) {
        if (minesLeft < 0 || minesLeft > cells.length - index || --stepsLeft < 0) {
            return;
        }
        if (index == cells.length || minesLeft == 0 && clueCells[index].length == 0) {
            if (found == layouts.length) {
                layouts = Arrays.copyOf(layouts, 2 * found);
            }
            layouts[found++] = layout;
            return;
        }
        if (canSatisfyClues(layout, index)) {
            extend(layout, index + 1, minesLeft);
        }
        if (canSatisfyClues(layout | 1L << index, index)) {
            extend(layout | 1L << index, index + 1, minesLeft - 1);
        }
    }

    /** Checks the clues of the cell that was decided last. */
    private boolean canSatisfyClues(long layout, int index) {
        long later = -2L << index;
        for (int j = 0; j < clueCells[index].length; j++) {
            int lacking = clueOwes[index][j] - Long.bitCount(layout & clueCells[index][j]);
            if (lacking < 0 || lacking > Long.bitCount(later & clueCells[index][j])) {
                return false;
            }
        }
        return true;
    }

    private long undecidedAround(int centre) {
        long set = 0;
        for (int rest = knowledge.undecidedAround(centre); rest != 0; rest &= rest - 1) {
            set |= 1L << indexOf(knowledge.grid().first(centre, rest));
        }
        return set;
    }

    private int indexOf(int cell) {
        int index = 0;
        while (cells[index] != cell) {
            index++;
        }
        return index;
    }
}

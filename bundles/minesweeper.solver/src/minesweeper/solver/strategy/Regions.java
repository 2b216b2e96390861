package minesweeper.solver.strategy;

import java.util.ArrayList;
import java.util.List;
import minesweeper.solver.odds.Knowledge;

/**
 * The undecided cells in regions, numbered from 1, that neither touch nor share a clue. A move in one region tells
 * nothing of another, except through the mine count.
 */
final class Regions {
    private static final int NONE = 0;

    private final Knowledge knowledge;
    private final int[] regionOf;
    private final List<Integer> sizes = new ArrayList<>(List.of(0));
    private int largest = NONE;

    Regions(Knowledge knowledge) {
        this.knowledge = knowledge;
        regionOf = new int[knowledge.size().cells()];
        int[] queue = new int[regionOf.length];
        for (int cell = 0; cell < regionOf.length; cell++) {
            if (knowledge.isUndecided(cell) && regionOf[cell] == NONE) {
                int region = sizes.size();
                sizes.add(flood(cell, region, queue));
                largest = size(region) > size(largest) ? region : largest;
            }
        }
    }

    int of(int cell) {
        return regionOf[cell];
    }

    int size(int region) {
        return sizes.get(region);
    }

    int largest() {
        return largest;
    }

    /** Labels a region's cells and clues, and returns how many cells it has. */
    private int flood(int start, int region, int[] queue) {
        int cells = 0;
        int queued = 0;
        queue[queued++] = start;
        regionOf[start] = region;
        for (int next = 0; next < queued; next++) {
            int cell = queue[next];
            int linked = knowledge.undecidedAround(cell);
            if (knowledge.isUndecided(cell)) {
                cells++;
                linked |= knowledge.openAround(cell);
            }
            for (int rest = linked; rest != 0; rest &= rest - 1) {
                int other = knowledge.grid().first(cell, rest);
                if (regionOf[other] == NONE) {
                    regionOf[other] = region;
                    queue[queued++] = other;
                }
            }
        }
        return cells;
    }
}

package minesweeper.solver.hints;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import minesweeper.engine.Position;

/** What any set of numbers proves in a small position, found by trying every way to lay mines. */
final class Subsets {
    private final Position position;
    private final int[] covered;
    private final int[] numbers;

    /** For each way to lay mines on the covered cells, the numbers that it satisfies. Both are bit sets. */
    private final int[] satisfied;

    Subsets(Position position) {
        this.position = position;
        int cells = position.size().cells();
        covered =
                IntStream.range(0, cells).filter(cell -> !position.isOpen(cell)).toArray();
        numbers = IntStream.range(0, cells)
                .filter(cell -> position.isOpen(cell) && around(cell) != 0)
                .toArray();
        satisfied = new int[1 << covered.length];
        for (int n = 0; n < numbers.length; n++) {
            int around = around(numbers[n]);
            for (int layout = 0; layout < satisfied.length; layout++) {
                satisfied[layout] |= Integer.bitCount(layout & around) == position.value(numbers[n]) ? 1 << n : 0;
            }
        }
    }

    private int around(int cell) {
        return IntStream.range(0, covered.length)
                .map(i -> position.size().isNear(cell, covered[i]) ? 1 << i : 0)
                .sum();
    }

    boolean proves(List<Integer> used, boolean mineCount, int cell, boolean mine) {
        int set = used.stream()
                .mapToInt(number -> 1 << Arrays.binarySearch(numbers, number))
                .sum();
        return proves(set, mineCount, cell, mine);
    }

    boolean allProve(boolean mineCount, int cell, boolean mine) {
        return proves((1 << numbers.length) - 1, mineCount, cell, mine);
    }

    /** Tells whether any set of so many numbers proves the claim without the mine count. */
    boolean someProve(int count, int cell, boolean mine) {
        return IntStream.range(0, 1 << numbers.length)
                .anyMatch(set -> Integer.bitCount(set) == count && proves(set, false, cell, mine));
    }

    private boolean proves(int set, boolean mineCount, int cell, boolean mine) {
        int bit = 1 << Arrays.binarySearch(covered, cell);
        for (int layout = 0; layout < satisfied.length; layout++) {
            boolean counted =
                    !mineCount || Integer.bitCount(layout) == position.size().mines();
            if ((satisfied[layout] & set) == set && counted && (layout & bit) != 0 != mine) {
                return false;
            }
        }
        return true;
    }
}

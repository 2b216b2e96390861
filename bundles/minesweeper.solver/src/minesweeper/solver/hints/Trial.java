package minesweeper.solver.hints;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import minesweeper.engine.Shape;

/**
 * Supposes the opposite of a claim about one cell, and looks for mines that fit some of the numbers all the same. If
 * there are none, those numbers prove the claim.
 */
final class Trial {
    enum Outcome {
        PROVEN,
        /** Mines were found that fit the numbers and contradict the claim. */
        REFUTED,
        TOO_LONG
    }

    private static final byte UNSET = -1;
    private static final int MOST_MOVES = 100_000;

    /** The covered cells that the numbers touch, the claim's first. The arrays below go by index, not by cell. */
    private final int[] cells;

    private final int[][] cellsOf;
    private final int[] numbersOf;
    private final int[] numberCounts;
    private final int[] lacking;
    private final int[] room;
    private final byte[] values;
    private final int[] trail;
    private final IntPredicate isMine;
    private int trailSize;
    private int placed;
    private int fewestMines;
    private int mostMines = Integer.MAX_VALUE;
    private int moves;

    /** Takes the claim, and the value to try first for any other cell, from {@code isMine}. */
    Trial(Clues numbers, int[] used, int cell, IntPredicate isMine) {
        this.isMine = isMine;
        CellIndex indices = new CellIndex();
        indices.add(cell);
        cellsOf = new int[used.length][];
        lacking = new int[used.length];
        room = new int[used.length];
        for (int n = 0; n < used.length; n++) {
            int[] around = numbers.coveredAround(used[n]);
            Arrays.setAll(around, i -> indices.indexOf(around[i]));
            cellsOf[n] = around;
            lacking[n] = numbers.shown(used[n]);
            room[n] = around.length;
        }
        cells = indices.toArray();
        numbersOf = new int[Shape.MOST_NEIGHBOURS * cells.length];
        numberCounts = new int[cells.length];
        for (int n = 0; n < used.length; n++) {
            for (int index : cellsOf[n]) {
                numbersOf[Shape.MOST_NEIGHBOURS * index + numberCounts[index]++] = n;
            }
        }
        values = new byte[cells.length];
        Arrays.fill(values, UNSET);
        trail = new int[cells.length];
    }

    /** Also demands that the covered cells which the numbers do not touch can hold the rest of the mines. */
    Trial withMineCount(int mines, int coveredCells) {
        mostMines = mines;
        fewestMines = mines - (coveredCells - cells.length);
        return this;
    }

    Outcome run() {
        set(0, 1 - expected(0));
        return settle() ? search() : Outcome.PROVEN;
    }

    /** Tells, in place of {@link #run}, whether numbers read one at a time decide the cell with nothing supposed. */
    boolean isDecidedBySingleNumbers() {
        return settle() && values[0] != UNSET;
    }

    private boolean settle() {
        boolean fits = true;
        for (int n = 0; n < room.length && fits; n++) {
            fits = force(n);
        }
        return fits && propagate(0);
    }

    private Outcome search() {
        // Where on the trail the choices lie whose other value has not been tried.
        int[] choices = new int[cells.length];
        int depth = 0;
        int index = 0;
        while (trailSize < cells.length) {
            while (values[index] != UNSET) {
                index++;
            }
            choices[depth++] = trailSize;
            set(index, expected(index));
            while (!propagate(trailSize - 1)) {
                if (depth == 0 || moves > MOST_MOVES) {
                    return depth == 0 ? Outcome.PROVEN : Outcome.TOO_LONG;
                }
                index = trail[choices[--depth]];
                undoTo(choices[depth]);
                set(index, 1 - expected(index));
            }
        }
        return Outcome.REFUTED;
    }

    private int expected(int index) {
        return isMine.test(cells[index]) ? 1 : 0;
    }

    private boolean propagate(int from) {
        for (int at = from; at < trailSize; at++) {
            for (int i = 0; i < numberCounts[trail[at]]; i++) {
                if (!force(numbersOf[Shape.MOST_NEIGHBOURS * trail[at] + i])) {
                    return false;
                }
            }
        }
        return placed <= mostMines && placed + cells.length - trailSize >= fewestMines;
    }

    /** Sets the cells of a number that has no choice left, and tells whether it can still be satisfied. */
    private boolean force(int number) {
        if (room[number] > 0 && (lacking[number] == 0 || lacking[number] == room[number])) {
            int value = Integer.signum(lacking[number]);
            for (int index : cellsOf[number]) {
                if (values[index] == UNSET) {
                    set(index, value);
                }
            }
        }
        return lacking[number] >= 0 && lacking[number] <= room[number];
    }

    private void set(int index, int value) {
        moves++;
        values[index] = (byte) value;
        trail[trailSize++] = index;
        tally(index, 1);
    }

    private void undoTo(int size) {
        while (trailSize > size) {
            int index = trail[--trailSize];
            tally(index, -1);
            values[index] = UNSET;
        }
    }

    private void tally(int index, int sign) {
        placed += sign * values[index];
        for (int i = 0; i < numberCounts[index]; i++) {
            room[numbersOf[Shape.MOST_NEIGHBOURS * index + i]] -= sign;
            lacking[numbersOf[Shape.MOST_NEIGHBOURS * index + i]] -= sign * values[index];
        }
    }

    /** Returns what the trial cost, in about the time of setting one cell. */
    int work() {
        return moves + 10 * (room.length + 1);
    }

    /** After a refutation, returns the cells in which the mines that fit are not, or may not be, the real ones. */
    int[] doubtfulCells(IntPredicate isCertain) {
        return IntStream.range(0, cells.length)
                .filter(index -> values[index] != expected(index) || !isCertain.test(cells[index]))
                .map(index -> cells[index])
                .toArray();
    }
}

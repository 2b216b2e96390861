package minesweeper.solver;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;

/** Finds what is certain only if some doubted cells, such as those of a screenshot, were read right. */
public final class Unconfirmed {
    private Unconfirmed() {}

    /** Returns those of the safe cells and certain mines that are doubted, or cannot be proven without the doubted. */
    public static BitSet cells(Position position, Odds.Proven odds, Set<Integer> doubted, BooleanSupplier cancelled) {
        BitSet unconfirmed = new BitSet();
        if (doubted.isEmpty()) {
            return unconfirmed;
        }
        // A covered cell says nothing, so it stands for whatever a doubted one really is.
        byte[] values = position.values();
        doubted.forEach(cell -> values[cell] = Position.COVERED);
        BoardSize size = position.size();
        int[] certain = IntStream.concat(Arrays.stream(odds.safeCells()), Arrays.stream(odds.mineCells()))
                .toArray();
        // A misread flag or a missing row also changes the number of mines.
        for (int mines = Math.max(0, size.mines() - 1);
                mines <= Math.min(size.mines() + 1, size.cells() - 1);
                mines++) {
            if (Odds.of(new Position(size.withMines(mines), values), cancelled) instanceof Odds.Proven wary) {
                Arrays.stream(certain)
                        .filter(cell ->
                                doubted.contains(cell) || !(odds.isSafe(cell) ? wary.isSafe(cell) : wary.isMine(cell)))
                        .forEach(unconfirmed::set);
            }
        }
        return unconfirmed;
    }
}

package minesweeper.coach;

import java.util.Arrays;
import java.util.stream.IntStream;
import minesweeper.engine.Minefield;
import minesweeper.engine.Shape;
import minesweeper.solver.Odds;

/** Tells in hindsight whether a guess had to be made sooner or later, however well the rest was played. */
final class CoinToss {
    private static final double EVEN = 0.5 + 1e-9;

    private CoinToss() {}

    /** It had to if a mine could change places between the cell and one near it, and no other number would show it. */
    static boolean at(int cell, Minefield field, Odds.Exact odds) {
        // A knight's cells that look alike to the numbers are two moves apart.
        return odds.probability(cell) <= EVEN
                && around(cell, field)
                        .flatMap(near -> IntStream.concat(IntStream.of(near), around(near, field)))
                        .filter(other -> field.isMine(other) != field.isMine(cell) && odds.probability(other) > 0)
                        .anyMatch(other -> onlyMinesTell(cell, other, field) && onlyMinesTell(other, cell, field));
    }

    private static boolean onlyMinesTell(int cell, int other, Minefield field) {
        return around(cell, field)
                .allMatch(near ->
                        near == other || field.isMine(near) || field.size().isNear(near, other));
    }

    private static IntStream around(int cell, Minefield field) {
        int[] around = new int[Shape.MOST_NEIGHBOURS];
        return Arrays.stream(around, 0, field.size().neighbours(cell, around));
    }
}

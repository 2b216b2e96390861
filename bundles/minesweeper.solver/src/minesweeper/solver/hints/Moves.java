package minesweeper.solver.hints;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import minesweeper.engine.Position;
import minesweeper.solver.Odds;
import minesweeper.solver.Start;
import minesweeper.solver.Strategy;

/**
 * What the solver would do next, in an order that is easy to watch.
 *
 * @param safe the cells that are proven safe, nearest first
 * @param mines the proven mines that have no flag, nearest first
 * @param guess the cell to open if none is safe
 */
public record Moves(int[] safe, int[] mines, Optional<Guess> guess) {
    /** A cell to try, and its chance of a mine if that could be counted. */
    public record Guess(int cell, OptionalDouble risk) {}

    /** Finds the moves of a position; none if it is contradictory, or if cancelled. */
    public static Moves of(Position position, int near, Start start, BooleanSupplier cancelled) {
        if (!(Odds.of(position, cancelled) instanceof Odds.Proven odds)) {
            return new Moves(new int[0], new int[0], Optional.empty());
        }
        Clues numbers = new Clues(position);
        int[] safe = numbers.nearestFirst(odds.safeCells(), near);
        int[] mines = Arrays.stream(odds.mineCells())
                .filter(cell -> !position.isFlagged(cell))
                .toArray();
        Optional<Guess> guess = safe.length > 0 ? Optional.empty() : guess(position, odds, start, cancelled);
        return new Moves(safe, numbers.nearestFirst(mines, near), guess);
    }

    static Optional<Guess> guess(Position position, Odds.Proven odds, Start start, BooleanSupplier cancelled) {
        return Strategy.choose(position, start, cancelled).stream()
                .mapToObj(cell -> new Guess(
                        cell,
                        odds instanceof Odds.Exact exact
                                ? OptionalDouble.of(exact.probability(cell))
                                : OptionalDouble.empty()))
                .findFirst();
    }
}

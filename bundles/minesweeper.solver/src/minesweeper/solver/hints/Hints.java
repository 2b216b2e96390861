package minesweeper.solver.hints;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import minesweeper.engine.Position;
import minesweeper.solver.Odds;
import minesweeper.solver.Start;

/** Chooses the move that is easiest to understand. Flags prove nothing; they only say what the player has seen. */
public final class Hints {

    private Hints() {}

    /** Returns the hint for a position and its odds; none if nothing is left to do, or if cancelled. */
    public static Optional<Hint> find(Position position, Odds.Proven odds, BooleanSupplier cancelled) {
        return find(position, odds, 0, Start.SAFE, cancelled);
    }

    /** As {@link #find(Position, Odds.Proven, BooleanSupplier)}; of equally simple hints it takes one near a cell. */
    public static Optional<Hint> find(
            Position position, Odds.Proven odds, int near, Start start, BooleanSupplier cancelled) {
        Clues numbers = new Clues(position);
        int[] safe = numbers.nearestFirst(odds.safeCells(), near);
        int[] cells = Arrays.stream(safe).filter(position::isFlagged).toArray();
        if (cells.length == 0) {
            int[] mines = Arrays.stream(odds.mineCells())
                    .filter(cell -> !position.isFlagged(cell))
                    .toArray();
            cells = IntStream.concat(Arrays.stream(safe), Arrays.stream(numbers.nearestFirst(mines, near)))
                    .toArray();
        }
        Optional<Hint> hint = cells.length == 0
                ? Moves.guess(position, odds, start, cancelled).map(guess -> explain(position, guess))
                : Optional.of(simplest(position, odds, cells, cancelled));
        return hint.filter(unused -> !cancelled.getAsBoolean());
    }

    /**
     * Explains whichever of the given certain cells has the simplest proof. If cancelled, the proof may be a long one.
     */
    public static Hint simplest(Position position, Odds.Proven odds, int[] cells, BooleanSupplier cancelled) {
        Clues numbers = new Clues(position);
        List<Proof> proofs = new ProofSearch(numbers, odds, cancelled).shortest(cells);
        return proofs.stream()
                .map(proof -> explain(numbers, proof, odds))
                .min(Comparator.comparing(Hint::pattern))
                .orElseThrow();
    }

    private static Hint explain(Clues numbers, Proof proof, Odds.Proven odds) {
        int cell = proof.cell();
        Optional<Deduction> last = proof.usesMineCount() || proof.size() > Explainer.MOST_NUMBERS_TO_TELL
                ? Optional.empty()
                : Derivation.of(numbers, proof.numbers(), cell);
        Pattern unnamed = proof.usesMineCount() ? Pattern.MINE_COUNT : Pattern.CHAIN;
        return new Hint(
                numbers,
                cell,
                odds.isMine(cell) ? Hint.Kind.MINE : Hint.Kind.SAFE,
                Arrays.stream(proof.numbers()).sorted().boxed().toList(),
                last.map(deduction -> Patterns.of(numbers, deduction)).orElse(unnamed),
                last,
                cancelled -> Explainer.explain(numbers, odds, cell, cancelled));
    }

    private static Hint explain(Position position, Moves.Guess guess) {
        String key = IntStream.range(0, position.size().cells()).anyMatch(position::isOpen) ? "guess" : "start";
        Place place = Mark.GUESS.on(guess.cell());
        return new Hint(
                new Clues(position),
                guess.cell(),
                Hint.Kind.GUESS,
                List.of(),
                Pattern.GUESS,
                Optional.empty(),
                cancelled -> Explanation.of(
                        guess.risk().isPresent()
                                ? Narrator.step(
                                        key, place, Words.percent(guess.risk().getAsDouble()))
                                : Narrator.step("guessUncounted", place)));
    }
}

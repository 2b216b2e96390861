package minesweeper.solver.hints;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import minesweeper.engine.Position;
import minesweeper.engine.text.Texts;
import minesweeper.solver.Odds;
import minesweeper.solver.Start;

/** Chooses the move that is easiest to understand. Flags prove nothing; they only say what the player has seen. */
public final class Hints {
    private static final Texts TEXTS = Texts.of(Hints.class);

    /** Longer proofs are not told step by step. */
    private static final int MOST_NUMBERS_TO_TELL = 64;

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
                .map(proof -> explain(numbers, proof, odds, cancelled))
                .min(Comparator.comparing(Hint::pattern))
                .orElseThrow();
    }

    private static Hint explain(Clues numbers, Proof proof, Odds.Proven odds, BooleanSupplier cancelled) {
        boolean mine = odds.isMine(proof.cell());
        Hint.Kind kind = mine ? Hint.Kind.MINE : Hint.Kind.SAFE;
        List<Integer> because = Arrays.stream(proof.numbers()).sorted().boxed().toList();
        if (proof.usesMineCount()) {
            Counting counting = Counting.of(numbers, proof, odds, cancelled);
            var reason = new Hint.Reason(counting.numbers(), counting::text);
            return new Hint(numbers, proof.cell(), kind, because, Pattern.MINE_COUNT, reason);
        }
        Optional<Step> step = proof.size() > MOST_NUMBERS_TO_TELL
                ? Optional.empty()
                : Derivation.of(numbers, proof.numbers(), proof.cell());
        Pattern pattern = step.map(last -> Patterns.of(numbers, last)).orElse(Pattern.CHAIN);
        var reason = new Hint.Reason(because, names -> new Explanation(numbers, names).of(proof, mine, step));
        return new Hint(numbers, proof.cell(), kind, because, pattern, reason);
    }

    private static Hint explain(Position position, Moves.Guess guess) {
        String key = IntStream.range(0, position.size().cells()).anyMatch(position::isOpen) ? "guess" : "start";
        var reason = new Hint.Reason(
                List.of(),
                names -> guess.risk().isPresent()
                        ? TEXTS.get(
                                key,
                                names.apply(guess.cell()),
                                Words.percent(guess.risk().getAsDouble()))
                        : TEXTS.get("guessUncounted", names.apply(guess.cell())));
        return new Hint(new Clues(position), guess.cell(), Hint.Kind.GUESS, List.of(), Pattern.GUESS, reason);
    }
}

package minesweeper.solver.hints;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import minesweeper.engine.Position;
import minesweeper.solver.Odds;
import minesweeper.solver.Start;
import minesweeper.solver.hints.Explainer.Telling;

/** Chooses the move that is easiest to understand. Flags prove nothing; they only say what the player has seen. */
public final class Hints {
    /** Of the safe cells and of the mines, this many are told in full before one is chosen. */
    private static final int CELLS_TO_COMPARE = 12;

    private Hints() {}

    /** Returns the move that the fewest numbers prove; none if nothing is left to do, or if cancelled. */
    public static Optional<Hint> find(Position position, Odds.Proven odds, BooleanSupplier cancelled) {
        return choose(position, odds, 0, Start.SAFE, cells -> simplest(position, odds, cells, cancelled), cancelled);
    }

    /** As {@link #find}, but the {@link #easiest} move, and of those one near a cell. */
    public static Optional<Hint> forPlayer(
            Position position, Odds.Proven odds, int near, Start start, BooleanSupplier cancelled) {
        return choose(
                position,
                odds,
                near,
                start,
                cells -> easiest(position, odds, cells, any -> true, cancelled),
                cancelled);
    }

    /**
     * Explains whichever of some certain cells is easiest for a player, who builds on the flags that are right. Where the
     * reasoning is of one kind, a safe cell comes before a mine, since only opening gets the game on.
     *
     * @param known the patterns that come before all others, and the only ones that are named
     */
    public static Hint easiest(
            Position position, Odds.Proven odds, int[] cells, Predicate<Pattern> known, BooleanSupplier cancelled) {
        Clues shown = new Clues(position);
        Clues left = shown.without(Explainer.rightFlags(shown, odds));
        Map<Integer, Telling> tellings = new LinkedHashMap<>();
        for (boolean mine : List.of(false, true)) {
            int[] some = Arrays.stream(cells)
                    .filter(cell -> odds.isMine(cell) == mine)
                    .toArray();
            if (some.length > 0) {
                new ProofSearch(left, odds, cancelled)
                        .shortest(some).stream()
                                .map(Proof::cell)
                                .distinct()
                                .limit(CELLS_TO_COMPARE)
                                .forEach(cell -> tellings.put(
                                        cell, Explainer.easiestTelling(shown, odds, cell, known, cancelled)));
            }
        }
        Comparator<Map.Entry<Integer, Telling>> easier = Comparator.comparing((Map.Entry<Integer, Telling> one) ->
                        !known.test(one.getValue().pattern()))
                .thenComparing(one -> one.getValue().pattern())
                .thenComparing(one -> odds.isMine(one.getKey()))
                .thenComparing(one -> one.getValue().length());
        Map.Entry<Integer, Telling> best = Collections.min(tellings.entrySet(), easier);
        return simplest(position, odds, new int[] {best.getKey()}, cancelled)
                .toldAs(best.getValue().explanation());
    }

    private static Optional<Hint> choose(
            Position position,
            Odds.Proven odds,
            int near,
            Start start,
            Function<int[], Hint> ofCertain,
            BooleanSupplier cancelled) {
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
                : Optional.of(ofCertain.apply(cells));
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

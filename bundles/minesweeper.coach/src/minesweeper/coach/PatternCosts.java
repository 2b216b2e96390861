package minesweeper.coach;

import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Recording;
import minesweeper.solver.hints.Pattern;

/**
 * What each pattern has cost a player over many games. Immutable.
 *
 * @param games how many games were judged
 */
public record PatternCosts(int games, Map<Pattern, Cost> byPattern) {
    public static final PatternCosts NONE = new PatternCosts(0, Map.of());

    /** A longer wait is a break, not thought. */
    private static final long LONGEST_THOUGHT_MS = 30_000;

    /**
     * What one pattern has cost.
     *
     * @param moves the moves that took the pattern, or missed it
     * @param extraMs their time beyond that of as many one-number moves in the same games
     * @param gamesLost the games lost by missing or misreading it
     */
    public record Cost(Pattern pattern, int moves, long extraMs, int gamesLost) {
        /** Returns the extra time of one move. By the total, the commonest pattern would always look the weakest. */
        public double extraMsEach() {
            return moves == 0 ? 0 : (double) extraMs / moves;
        }

        private Cost plus(Cost other) {
            return new Cost(pattern, moves + other.moves, extraMs + other.extraMs, gamesLost + other.gamesLost);
        }
    }

    /** Judges one game. If cancelled, the costs are those of the moves reached. */
    public static PatternCosts of(Recording recording, BooleanSupplier cancelled) {
        List<Turn> turns = Playthrough.of(
                        recording, Guesses.REAL, Playthrough.COUNTING_BUDGET, ReviewProgress.IGNORED, cancelled)
                .turns()
                .stream()
                .filter(turn -> !turn.isScattered())
                .toList();
        long usualMs = Math.round(turns.stream()
                .filter(turn -> turn.pattern().equals(Optional.of(Pattern.ONE_NUMBER)))
                .mapToLong(PatternCosts::thoughtMs)
                .average()
                .orElse(0));
        Map<Pattern, Cost> costs = new EnumMap<>(Pattern.class);
        for (Turn turn : turns) {
            turn.pattern().ifPresent(pattern -> {
                long extraMs = pattern == Pattern.ONE_NUMBER ? 0 : thoughtMs(turn) - usualMs;
                costs.merge(pattern, new Cost(pattern, 1, extraMs, turn.lost() ? 1 : 0), Cost::plus);
            });
        }
        return new PatternCosts(1, Map.copyOf(costs));
    }

    private static long thoughtMs(Turn turn) {
        return Math.min(turn.thinkingMs(), LONGEST_THOUGHT_MS);
    }

    public PatternCosts plus(PatternCosts other) {
        Map<Pattern, Cost> sums = new EnumMap<>(Pattern.class);
        sums.putAll(byPattern);
        other.byPattern.forEach((pattern, cost) -> sums.merge(pattern, cost, Cost::plus));
        return new PatternCosts(games + other.games, Map.copyOf(sums));
    }

    public Cost of(Pattern pattern) {
        return byPattern.getOrDefault(pattern, new Cost(pattern, 0, 0, 0));
    }

    /** Returns every pattern's cost, slowest move first. Those never met follow, and then guesses, which no drill avoids. */
    public List<Cost> costliestFirst() {
        return Arrays.stream(Pattern.values())
                .map(this::of)
                .sorted(Comparator.comparing((Cost cost) -> cost.pattern == Pattern.GUESS)
                        .thenComparing(cost -> cost.moves == 0)
                        .thenComparingDouble(cost -> -cost.extraMsEach())
                        .thenComparingInt(cost -> -cost.gamesLost)
                        .thenComparing(Cost::pattern))
                .toList();
    }
}

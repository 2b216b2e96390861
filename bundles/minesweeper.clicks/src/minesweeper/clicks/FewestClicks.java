package minesweeper.clicks;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.stats.Zini;
import minesweeper.engine.text.Texts;
import minesweeper.solver.odds.Effort;

/** Finds the shortest way to clear a board with left clicks, flags and chords. Every machine gets the same answer. */
public final class FewestClicks {
    /** The work allowed, in steps of a nanosecond or two. The hardest published board takes about half of it. */
    static final long BUDGET = 5_000_000_000L;

    /** With more numbers than this, a board is not searched whole, and its tiles are narrower. */
    private static final int MOST_NUMBERS = 20_000;

    private static final int WIDE_TILES = 13;
    private static final int NARROW_TILES = 6;

    private FewestClicks() {}

    /** Tells the player why the fewest clicks cannot be found on a board. It is empty if they can. */
    public static Optional<String> whyUnsupported(BoardSize size) {
        return size.isSquare()
                ? Optional.empty()
                : Optional.of(Texts.of(FewestClicks.class).get("squaresOnly"));
    }

    /**
     * Returns the fewest clicks or, where that takes too much work, the best that it finds, which is never more than
     * ZiNi. It returns nothing if it is cancelled.
     *
     * @throws IllegalArgumentException if the board is {@link #whyUnsupported unsupported}
     */
    public static Optional<Solution> of(Minefield field, BooleanSupplier cancelled) {
        whyUnsupported(field.size()).ifPresent(reason -> {
            throw new IllegalArgumentException(reason);
        });
        try {
            return Optional.of(solve(field, new Dominance(), BUDGET, cancelled));
        } catch (CancellationException stopped) {
            return Optional.empty();
        }
    }

    static Solution solve(Minefield field, Pruning pruning, long budget, BooleanSupplier cancelled) {
        Terrain terrain = new Terrain(field);
        boolean small = terrain.numbers() <= MOST_NUMBERS;
        Optional<Chording> best = small ? search(terrain, pruning, budget, cancelled) : Optional.empty();
        if (best.isPresent()) {
            return new Solution(field, ClickOrder.of(best.get()), true);
        }
        Chording tiled = TiledSearch.of(terrain, small ? WIDE_TILES : NARROW_TILES, new Effort(cancelled));
        Chording greedy = new Chording(terrain);
        Zini.chords(field).stream().map(terrain::spotOf).forEach(greedy::add);
        return new Solution(field, ClickOrder.of(tiled.clicks() <= greedy.clicks() ? tiled : greedy), false);
    }

    private static Optional<Chording> search(Terrain terrain, Pruning pruning, long budget, BooleanSupplier cancelled) {
        Chording chording = new Chording(terrain);
        List<Candidate> candidates =
                new Reduction(terrain).of(Candidate.within(chording, 0, 0, terrain.columns(), terrain.rows()));
        Effort effort = new Effort(cancelled, budget);
        try {
            return new Planner(terrain)
                    .plan(candidates)
                    .flatMap(new Sweep(pruning, effort)::chords)
                    .map(chords -> {
                        Arrays.stream(chords).forEach(chording::add);
                        return chording;
                    });
        } catch (CancellationException stopped) {
            if (effort.spent() <= budget) {
                throw stopped;
            }
            return Optional.empty();
        }
    }
}

package minesweeper.teaching.drills;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import minesweeper.engine.BoardSize;
import minesweeper.solver.hints.Pattern;

/** Plays random games until one comes to a pattern. The same seed gives the same position on any machine. */
public final class Drills {
    /** Every pattern that has a right answer, simplest first. */
    public static final List<Pattern> PATTERNS = Arrays.stream(Pattern.values())
            .filter(pattern -> pattern != Pattern.GUESS)
            .toList();

    /** Small enough to take in at a glance, and as dense as Expert. */
    public static final BoardSize SIZE = new BoardSize(12, 8, 20);

    /** A rare pattern has used these up by its first position, and the player should not wait for a second. */
    private static final int GAMES_TO_CHOOSE_FROM = 40;

    private static final int MOST_CANDIDATES = 3;

    private Drills() {}

    /** Returns the one of the {@link #PATTERNS} that has an id. */
    public static Optional<Pattern> named(String id) {
        return PATTERNS.stream().filter(pattern -> pattern.id().equals(id)).findFirst();
    }

    /** Returns a position for one of the {@link #PATTERNS}. It takes milliseconds, so it cannot be cancelled. */
    public static Drill deal(Pattern pattern, long seed) {
        return candidates(pattern, 1, seed).get(0);
    }

    /** Returns whichever of a few positions comes nearest to a difficulty. */
    public static Drill near(Pattern pattern, int difficulty, long seed) {
        return Collections.min(
                candidates(pattern, MOST_CANDIDATES, seed),
                Comparator.comparingInt(drill -> Math.abs(drill.difficulty() - difficulty)));
    }

    private static List<Drill> candidates(Pattern pattern, int most, long seed) {
        if (!PATTERNS.contains(pattern)) {
            throw new IllegalArgumentException("No move is certain to be right in " + pattern.id());
        }
        SplittableRandom random = new SplittableRandom(seed);
        List<Drill> found = new ArrayList<>();
        for (int games = 0; found.isEmpty() || found.size() < most && games < GAMES_TO_CHOOSE_FROM; games++) {
            new DrillSearch(pattern, random.nextLong()).play().ifPresent(found::add);
        }
        return found;
    }
}

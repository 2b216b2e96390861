package minesweeper.solver.drills;

import java.util.Arrays;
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
    static final BoardSize SIZE = new BoardSize(12, 8, 20);

    private static final int CANDIDATES = 3;
    private static final int NEAR_ENOUGH = 60;

    private Drills() {}

    /** Returns a position for one of the {@link #PATTERNS}. It takes milliseconds, so it cannot be cancelled. */
    public static Drill deal(Pattern pattern, long seed) {
        if (!PATTERNS.contains(pattern)) {
            throw new IllegalArgumentException("No move is certain to be right in " + pattern.id());
        }
        SplittableRandom random = new SplittableRandom(seed);
        Optional<Drill> drill = Optional.empty();
        while (drill.isEmpty()) {
            drill = new Search(pattern, random.nextLong()).play();
        }
        return drill.get();
    }

    /** Returns whichever of a few positions comes nearest to a difficulty. */
    public static Drill near(Pattern pattern, int difficulty, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Drill best = deal(pattern, random.nextLong());
        for (int i = 1; i < CANDIDATES && Math.abs(best.difficulty() - difficulty) > NEAR_ENOUGH; i++) {
            Drill other = deal(pattern, random.nextLong());
            if (Math.abs(other.difficulty() - difficulty) < Math.abs(best.difficulty() - difficulty)) {
                best = other;
            }
        }
        return best;
    }
}

package minesweeper.teaching.drills;

import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import minesweeper.solver.hints.Pattern;

/** Chooses the next position: near the player's rating, and more often of the patterns that give trouble. */
public final class Syllabus {
    /** A pattern this far from the rating comes up 0.6 times as often as one right at it. */
    private static final double SPREAD = 300;

    /** A pattern that is always missed comes up e to this power times as often as one that is seen at once. */
    private static final double TROUBLE_WEIGHT = 3;

    private Syllabus() {}

    /** Returns a position of one of the patterns in a repertoire. */
    public static Drill next(TrainingLog log, Repertoire repertoire, boolean withFlags, long seed) {
        int difficulty = log.rating().rounded() - (withFlags ? 0 : Difficulty.WITHOUT_FLAGS);
        SplittableRandom random = new SplittableRandom(seed);
        Pattern pattern = choose(
                difficulty,
                any -> repertoire.patterns().contains(any) ? needs(log).applyAsDouble(any) : 0,
                random);
        Drill drill = Drills.near(pattern, difficulty, random.nextLong());
        while (!repertoire.subtracting() && drill.hint().subtractsMines()) {
            drill = Drills.deal(pattern, random.nextLong());
        }
        return drill;
    }

    static ToDoubleFunction<Pattern> needs(TrainingLog log) {
        return pattern -> Math.exp(TROUBLE_WEIGHT * log.trouble(pattern));
    }

    static Drill mixed(int difficulty, ToDoubleFunction<Pattern> needs, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return Drills.near(choose(difficulty, needs, random), difficulty, random.nextLong());
    }

    static Pattern choose(int difficulty, ToDoubleFunction<Pattern> needs, SplittableRandom random) {
        // Above the hardest pattern the mix stays as it is, or nothing but chains would be left.
        int aim = Math.min(difficulty, Difficulty.of(Pattern.MINE_COUNT));
        Pattern chosen = Pattern.ONE_NUMBER;
        double total = 0;
        for (Pattern pattern : Drills.PATTERNS) {
            double distance = (Difficulty.of(pattern) - aim) / SPREAD;
            double weight = Math.exp(-distance * distance / 2) * needs.applyAsDouble(pattern);
            total += weight;
            chosen = random.nextDouble() * total < weight ? pattern : chosen;
        }
        return chosen;
    }
}

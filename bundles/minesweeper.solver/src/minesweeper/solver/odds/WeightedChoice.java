package minesweeper.solver.odds;

import java.util.random.RandomGenerator;

/** Draws a choice at random, in proportion to its weight. The weights are given one at a time, as logarithms. */
public final class WeightedChoice {
    private final RandomGenerator random;
    private double logTotal = Double.NEGATIVE_INFINITY;

    public WeightedChoice(RandomGenerator random) {
        this.random = random;
    }

    /** Enters a choice, and tells whether it takes the place of the winner so far. */
    public boolean wins(double logWeight) {
        if (logWeight == Double.NEGATIVE_INFINITY) {
            return false;
        }
        double larger = Math.max(logTotal, logWeight);
        logTotal = larger + StrictMath.log1p(StrictMath.exp(Math.min(logTotal, logWeight) - larger));
        return random.nextDouble() < StrictMath.exp(logWeight - logTotal);
    }
}

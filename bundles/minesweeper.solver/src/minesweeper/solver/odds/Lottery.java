package minesweeper.solver.odds;

import java.util.random.RandomGenerator;

/** Draws one of some choices in proportion to their weights, which it is told one at a time and as logarithms. */
public final class Lottery {
    private final RandomGenerator random;
    private double logTotal = Double.NEGATIVE_INFINITY;

    public Lottery(RandomGenerator random) {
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

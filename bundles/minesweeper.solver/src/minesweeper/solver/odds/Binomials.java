package minesweeper.solver.odds;

import minesweeper.engine.Shape;

/** Binomial coefficients: the ways to choose k cells out of n. */
final class Binomials {
    private static final int ROW = Shape.MOST_NEIGHBOURS + 1;
    private static final double[] PASCAL = new double[ROW * ROW];
    private static final double[] LOG_FACTORIALS = new double[512];

    static {
        PASCAL[0] = 1;
        for (int at = ROW; at < PASCAL.length; at++) {
            PASCAL[at] = at % ROW == 0 ? 1 : PASCAL[at - ROW - 1] + PASCAL[at - ROW];
        }
        for (int n = 2; n < LOG_FACTORIALS.length; n++) {
            LOG_FACTORIALS[n] = LOG_FACTORIALS[n - 1] + StrictMath.log(n);
        }
    }

    private Binomials() {}

    /** Returns the ways for cells that all neighbour one. */
    static double small(int cells, int chosen) {
        return PASCAL[cells * ROW + chosen];
    }

    /** Returns the natural logarithm of the ways for any number of cells. */
    static double log(int cells, int chosen) {
        return logFactorial(cells) - logFactorial(chosen) - logFactorial(cells - chosen);
    }

    private static double logFactorial(int n) {
        if (n < LOG_FACTORIALS.length) {
            return LOG_FACTORIALS[n];
        }
        // Stirling's series, whose next term is below 1e-10 here.
        return n * StrictMath.log(n) - n + StrictMath.log(2 * Math.PI * n) / 2 + 1.0 / (12.0 * n);
    }
}

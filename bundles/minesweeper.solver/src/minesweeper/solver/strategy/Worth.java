package minesweeper.solver.strategy;

/**
 * By what share a feature raises the chance to win the rest of the game. The weights are a least-squares fit to Expert
 * games in which rival guesses were each played out on the same board; docs/solver.md has the method.
 */
final class Worth {
    /** The outcomes of a guess are seldom worth more than this on average, so the look-ahead takes it as a bound. */
    static final double OPTIMISTIC = 0.015;

    /** The weight for the layouts that a coin toss would have lost anyway. */
    private static final double LOST_ANYWAY = 0.51;

    private static final double DOUBT_REMOVED = 0.021;

    // The weights for an outcome that leaves a safe cell to go on with.
    private static final double STALL = -0.09;
    private static final double RISK_AFTER_ONLY_SAFE_CELL = -0.21;

    // The weights for an outcome with no safe cell, so that another guess follows at once.
    private static final double STUCK = -0.075;
    private static final double LOWEST_RISK = -0.46;
    private static final double SECOND_RISK = -0.355;
    private static final double LOWEST_IS_ENCLOSED = 0.018;
    private static final double PROMISING_CELL = 0.006;
    private static final int MAX_PROMISING_CELLS = 6;

    private Worth() {}

    /** Returns what opening a cell is worth whatever it shows. */
    static double ofCell(double risk, double lostAnyway) {
        return LOST_ANYWAY * Math.min(lostAnyway, risk) / (1 - risk);
    }

    /** Returns the worth of the position after a guess, given the doubt before it. */
    static double ofOutcome(Outlook after, double doubtBefore) {
        double worth = DOUBT_REMOVED * (doubtBefore - after.doubt);
        if (after.safeCells > 0) {
            return worth
                    + STALL * after.stall
                    + (after.safeCells == 1 ? RISK_AFTER_ONLY_SAFE_CELL * after.lowestRisk : 0);
        }
        return worth
                + STUCK
                + LOWEST_RISK * after.lowestRisk
                + SECOND_RISK * after.secondRisk
                + (after.lowestIsEnclosed ? LOWEST_IS_ENCLOSED : 0)
                + PROMISING_CELL * Math.min(after.promisingCells, MAX_PROMISING_CELLS);
    }
}

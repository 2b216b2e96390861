package minesweeper.solver.strategy;

import minesweeper.solver.odds.Knowledge;

/** The guess for a position whose layouts cannot be counted: each cell is as risky as its most demanding clue says. */
final class RoughGuess {
    private RoughGuess() {}

    static int choose(Knowledge knowledge) {
        int best = Knowledge.NO_CELL;
        double lowest = Double.POSITIVE_INFINITY;
        for (int cell = 0; cell < knowledge.size().cells(); cell++) {
            double risk = knowledge.isUndecided(cell) ? knowledge.roughRisk(cell) : Double.POSITIVE_INFINITY;
            if (risk < lowest) {
                lowest = risk;
                best = cell;
            }
        }
        return best;
    }
}

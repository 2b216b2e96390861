package minesweeper.solver.strategy;

import minesweeper.solver.odds.Knowledge;

/** The guess for a position whose layouts cannot be counted: each cell is as risky as its most demanding clue says. */
final class RoughGuess {
    private RoughGuess() {}

    static int choose(Knowledge knowledge) {
        int best = Knowledge.NO_CELL;
        double lowest = Double.POSITIVE_INFINITY;
        for (int cell = 0; cell < knowledge.size().cells(); cell++) {
            double risk = knowledge.isUndecided(cell) ? risk(knowledge, cell) : Double.POSITIVE_INFINITY;
            if (risk < lowest) {
                lowest = risk;
                best = cell;
            }
        }
        return best;
    }

    private static double risk(Knowledge knowledge, int cell) {
        if (knowledge.openAround(cell) == 0) {
            return (double) knowledge.minesLeft() / knowledge.undecidedCells();
        }
        double risk = 0;
        for (int rest = knowledge.openAround(cell); rest != 0; rest &= rest - 1) {
            int clue = knowledge.grid().first(cell, rest);
            risk = Math.max(risk, (double) knowledge.owed(clue) / Integer.bitCount(knowledge.undecidedAround(clue)));
        }
        return risk;
    }
}

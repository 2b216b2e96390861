package minesweeper.solver.strategy;

import minesweeper.solver.odds.Knowledge;
import minesweeper.solver.odds.LayoutCounter;
import minesweeper.solver.odds.NeighbourMasks;

/** Each undecided cell's chance of a mine, as of one count. */
final class Risks {
    /** Chances that differ by less than this are taken to be equal. */
    static final double ROUNDING = 1e-9;

    private final Knowledge knowledge;
    private final NeighbourMasks grid;
    private final double[] frontier;
    private double interior;

    Risks(Knowledge knowledge) {
        this.knowledge = knowledge;
        grid = knowledge.grid();
        frontier = new double[knowledge.size().cells()];
    }

    /** Returns a key by which values that differ only by rounding sort as equal. */
    static long rounded(double value) {
        return Math.round(value / ROUNDING);
    }

    /** Returns how undecided a cell of some risk is: the variance of its being a mine. */
    static double doubt(double risk) {
        return risk * (1 - risk);
    }

    /** Takes over the latest count. It holds for as long as the knowledge stays, or is again, as it was then. */
    void read(LayoutCounter counter) {
        counter.writeFrontier(frontier);
        interior = counter.interiorProbability();
    }

    double of(int cell) {
        return knowledge.openAround(cell) == 0 ? interior : frontier[cell];
    }

    /**
     * Tells whether a cell seems able to show only one number, so that opening it teaches nothing. The mines in and
     * around such a cell add up to a whole number, which those of another rarely do.
     */
    boolean seemsDead(int cell) {
        double mines = 0;
        for (int rest = knowledge.undecidedAround(cell); rest != 0; rest &= rest - 1) {
            mines += of(grid.first(cell, rest));
        }
        return Math.abs(mines - Math.rint(mines)) < ROUNDING;
    }

    double doubtAround(int cell) {
        double sum = 0;
        for (int rest = knowledge.undecidedAround(cell); rest != 0; rest &= rest - 1) {
            sum += doubt(of(grid.first(cell, rest)));
        }
        return sum;
    }
}

package minesweeper.solver.strategy;

import minesweeper.solver.odds.Group;
import minesweeper.solver.odds.Knowledge;
import minesweeper.solver.odds.LayoutCounter;

/** How play in one region would go on from a counted position. Cells that seem dead offer no way on. */
final class Outlook {
    /** Any risk from this up is as bad as having nothing to guess. */
    private static final double HOPELESS = 0.5;

    /** A cell is promising if its risk is below this share of the interior's. */
    private static final double PROMISING = 0.75;

    /** The doubt around a safe cell at which its number is as likely to prove something as not. */
    private static final double EVEN_DOUBT = 0.5;

    /** The risk that remains in view when the mine count has proven the whole interior safe. */
    private static final double ORDINARY = 0.2;

    private final Knowledge knowledge;
    private final Risks risks;

    int safeCells;

    /** A rough chance that the numbers of the safe cells prove nothing more. */
    double stall = 1;

    double lowestRisk;
    double secondRisk;

    /** Whether the cell of the lowest risk touches no interior cell. */
    boolean lowestIsEnclosed;

    int promisingCells;

    /** The sum of {@link Risks#doubt} over the whole board. */
    double doubt;

    Outlook(Knowledge knowledge, LayoutCounter counter, Risks risks, Regions regions, int region) {
        this.knowledge = knowledge;
        this.risks = risks;
        double interior = counter.interiorCells() > 0 ? counter.interiorProbability() : HOPELESS;
        doubt = counter.interiorCells() * Risks.doubt(interior);
        lowestRisk = Math.min(interior, HOPELESS);
        if (interior == 0) {
            safeCells = counter.interiorCells();
            lowestRisk = ORDINARY;
            stall = ORDINARY;
        }
        secondRisk = lowestRisk;
        for (Group group : counter.groups()) {
            double risk = group.probability();
            doubt += group.size() * Risks.doubt(risk);
            if (regions.of(group.firstCell()) == region) {
                promisingCells += risk < PROMISING * interior - Risks.ROUNDING ? group.size() : 0;
                for (int rest = group.window(); rest != 0 && risk < secondRisk; rest &= rest - 1) {
                    consider(knowledge.grid().first(group.centre(), rest), risk);
                }
            }
        }
    }

    private void consider(int cell, double risk) {
        if (risks.seemsDead(cell)) {
            return;
        }
        if (risk == 0) {
            safeCells++;
            double around = risks.doubtAround(cell);
            stall *= around / (around + EVEN_DOUBT);
        } else if (risk < lowestRisk - Risks.ROUNDING) {
            secondRisk = lowestRisk;
            lowestRisk = risk;
            lowestIsEnclosed = isEnclosed(cell);
        } else {
            secondRisk = risk;
        }
    }

    private boolean isEnclosed(int cell) {
        for (int rest = knowledge.undecidedAround(cell); rest != 0; rest &= rest - 1) {
            if (knowledge.openAround(knowledge.grid().first(cell, rest)) == 0) {
                return false;
            }
        }
        return true;
    }
}

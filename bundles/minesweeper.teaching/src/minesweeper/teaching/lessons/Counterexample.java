package minesweeper.teaching.lessons;

import java.util.SplittableRandom;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.solver.odds.Effort;
import minesweeper.solver.odds.Knowledge;
import minesweeper.solver.odds.LayoutCounter;

/** A layout that fits every number and the mine count, and in which a move on a cell is wrong. */
public record Counterexample(int cell, Minefield mines) {
    /** Draws a layout with a mine on the cell, or with none. The position must allow one. */
    static Counterexample of(Position position, int cell, boolean mine) {
        Knowledge knowledge = new Knowledge(position);
        if (knowledge.isUndecided(cell)) {
            knowledge.prove(cell, mine);
        }
        LayoutCounter counter = new LayoutCounter(knowledge, new Effort(() -> false));
        if (counter.solve() != LayoutCounter.Outcome.EXACT) {
            throw new IllegalArgumentException("No layout refutes the move on cell " + cell);
        }
        return new Counterexample(cell, counter.draw(new SplittableRandom(cell)));
    }
}

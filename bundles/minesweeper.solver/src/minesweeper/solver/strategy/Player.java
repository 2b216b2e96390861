package minesweeper.solver.strategy;

import static minesweeper.solver.odds.Knowledge.NO_CELL;

import minesweeper.solver.odds.Effort;
import minesweeper.solver.odds.Knowledge;
import minesweeper.solver.odds.LayoutCounter;
import minesweeper.solver.odds.LayoutCounter.Outcome;

/** Chooses the moves of one game from its {@link Knowledge}, to which it adds what it proves. */
public final class Player {
    private final Knowledge knowledge;
    private final LayoutCounter counter;
    private final Guesser guesser;

    public Player(Knowledge knowledge, Effort effort) {
        this.knowledge = knowledge;
        counter = new LayoutCounter(knowledge, effort);
        guesser = new Guesser(knowledge, counter, effort);
    }

    /** Returns the cell to open in a position known to be possible. It counts only if single numbers are stuck. */
    public int move() {
        knowledge.settle();
        int safe = knowledge.anySafeCell();
        return safe == NO_CELL ? checkedMove() : safe;
    }

    /** Returns the cell to open, or {@link Knowledge#NO_CELL} if the position is won or impossible. */
    public int checkedMove() {
        Outcome outcome = counter.solve();
        // Counting again without the proven mines makes a guess independent of how the position came about.
        while (outcome == Outcome.EXACT && counter.proveCertainCells() && knowledge.anySafeCell() == NO_CELL) {
            outcome = counter.solve();
        }
        if (outcome == Outcome.IMPOSSIBLE) {
            return NO_CELL;
        }
        int safe = knowledge.anySafeCell();
        if (safe != NO_CELL || knowledge.undecidedCells() == 0) {
            return safe;
        }
        return outcome == Outcome.EXACT ? guesser.choose() : RoughGuess.choose(knowledge);
    }
}

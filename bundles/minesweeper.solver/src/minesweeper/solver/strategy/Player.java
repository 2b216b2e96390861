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
    private int lastSafe;

    public Player(Knowledge knowledge, Effort effort) {
        this.knowledge = knowledge;
        counter = new LayoutCounter(knowledge, effort);
        guesser = new Guesser(knowledge, counter, effort);
    }

    /** Returns the cell to open in a position known to be possible. It counts only if single numbers are stuck. */
    public int move() {
        knowledge.settle();
        int safe = safeCell();
        return safe == NO_CELL ? checkedMove() : safe;
    }

    /** Returns the cell to open, or {@link Knowledge#NO_CELL} if the position is won or impossible. */
    public int checkedMove() {
        Outcome outcome = counter.solve();
        // Counting again without the proven mines makes a guess independent of how the position came about.
        while (outcome == Outcome.EXACT && counter.proveCertainCells() && safeCell() == NO_CELL) {
            outcome = counter.solve();
        }
        if (outcome == Outcome.IMPOSSIBLE) {
            return NO_CELL;
        }
        int safe = safeCell();
        if (safe != NO_CELL || knowledge.undecidedCells() == 0) {
            return safe;
        }
        return outcome == Outcome.EXACT ? guesser.choose() : RoughGuess.choose(knowledge);
    }

    /** Searches on from the last one, so that a huge board is not scanned from its start for every move. */
    private int safeCell() {
        int safe = knowledge.nextSafe(lastSafe);
        safe = safe == NO_CELL ? knowledge.nextSafe(0) : safe;
        lastSafe = Math.max(safe, 0);
        return safe;
    }
}

package minesweeper.coach;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.solver.Odds;
import minesweeper.solver.odds.Knowledge;

/**
 * Plays ahead of a player by proof alone, to learn whether a guessed cell would have been settled. What proof reaches
 * from one position it also reaches from every later one, so one object follows a whole game and never goes back.
 */
final class Foresight {
    /** In {@link Odds.Proven#work}: thousands of counts on Expert, at most 12 on a million cells. */
    static final long BUDGET = 60_000_000;

    /** What proof alone would have made of a cell. */
    enum Fate {
        SETTLED,
        /** Every safe cell that can be proved was opened, and the cell is still in doubt. */
        IN_DOUBT,
        /** The board is too large or too tangled to tell. */
        UNKNOWN
    }

    private final Minefield field;
    private final Knowledge knowledge;
    private final byte[] values;
    private final BooleanSupplier cancelled;
    private long budget = BUDGET;

    /** The fate of whatever the last count left undecided. It holds until another cell opens. */
    private Optional<Fate> stuck = Optional.empty();

    Foresight(Minefield field, Position position, BooleanSupplier cancelled) {
        this.field = field;
        this.cancelled = cancelled;
        knowledge = new Knowledge(position);
        values = position.values();
    }

    /** Records that a safe cell is open. */
    void open(int cell) {
        if (!knowledge.isOpen(cell)) {
            knowledge.open(cell, field.number(cell));
            values[cell] = (byte) field.number(cell);
            stuck = Optional.empty();
        }
    }

    void renewBudget() {
        budget = BUDGET;
    }

    /** Goes only as far as it must. Once the budget is spent, single numbers alone carry it on. */
    Fate of(int cell) {
        while (knowledge.isUndecided(cell)) {
            knowledge.settle();
            int safe = knowledge.anySafeCell();
            if (safe != Knowledge.NO_CELL) {
                open(safe);
            } else if (!knowledge.isUndecided(cell)) {
                break;
            } else if (stuck.isPresent()) {
                return stuck.get();
            } else if (budget <= 0) {
                return Fate.UNKNOWN;
            } else {
                count();
            }
        }
        return Fate.SETTLED;
    }

    private void count() {
        Odds odds = Odds.of(new Position(field.size(), values), cancelled);
        stuck = Optional.of(odds instanceof Odds.Exact ? Fate.IN_DOUBT : Fate.UNKNOWN);
        if (odds instanceof Odds.Proven proven) {
            budget -= proven.work();
            prove(proven.mineCells(), true);
            prove(proven.safeCells(), false);
        }
    }

    private void prove(int[] cells, boolean mines) {
        for (int cell : cells) {
            if (knowledge.isUndecided(cell)) {
                knowledge.prove(cell, mines);
            }
        }
    }
}

package minesweeper.solver.strategy;

import java.util.BitSet;
import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.solver.odds.Distances;
import minesweeper.solver.odds.Effort;
import minesweeper.solver.odds.Knowledge;
import minesweeper.solver.odds.LayoutCounter;

/**
 * Finds the coin tosses that a position may hold. If mines wall in two cells that share one mine, or a box with two on
 * a diagonal, no number can ever tell the two arrangements apart, and one of them is lost whatever is played. A guess
 * at one of those cells is therefore cheaper than it looks: some of its risk would have to be taken anyway.
 */
final class CoinTosses {
    // A form with more undecided walls, or with less chance at a rough estimate, is not worth a count.
    private static final int MAX_UNDECIDED_WALLS = 3;
    private static final double NEGLIGIBLE = 0.002;

    /** Far more than an Expert position takes. On a huge board the forms beyond it earn no credit. */
    private static final long BUDGET = 1_000_000;

    private final Knowledge knowledge;
    private final BoardSize size;
    private final LayoutCounter counter;
    private final Risks risks;
    private final double logLayouts;
    private final double[] lostAnyway;
    private final BitSet unavoidable = new BitSet();

    /** The undecided cells of the form in hand: the safe ones, the mines, then the walls. */
    private final int[] cells = new int[8];

    private int count;

    /** Takes over the counter, which holds the count of the position, and leaves other counts in it. */
    CoinTosses(Knowledge knowledge, LayoutCounter counter, Risks risks, Effort effort) {
        this.knowledge = knowledge;
        this.counter = counter;
        this.risks = risks;
        size = knowledge.size();
        logLayouts = counter.logLayouts();
        lostAnyway = new double[size.cells()];
        List<List<TossForm>> forms = TossForm.of(size.shape());
        long deadline = effort.spent() + BUDGET;
        for (int cell = 0; cell < size.cells() && effort.spent() < deadline; cell++) {
            if (knowledge.isUndecided(cell) && !knowledge.isRemote(cell)) {
                for (TossForm form : forms.get(size.x(cell) % 2 + size.y(cell) % 2 * 2)) {
                    examine(form, size.x(cell), size.y(cell));
                }
            }
        }
    }

    /** Returns the share of all layouts that is lost to the coin tosses which a cell would be part of, or wall in. */
    double lostAnyway(int cell) {
        return lostAnyway[cell];
    }

    /** Returns the cells that are either safe or part of a coin toss. Opening one costs nothing, and may teach much. */
    BitSet unavoidable() {
        return unavoidable;
    }

    private void examine(TossForm form, int x, int y) {
        count = 0;
        int safe = form.safe().length / 2;
        int inside = 2 * safe;
        if (!addInside(form.safe(), x, y) || !addInside(form.mines(), x, y) || !addWalls(form.walls(), x, y)) {
            return;
        }
        double estimate = 1;
        boolean touchesClue = false;
        for (int i = 0; i < count; i++) {
            estimate *= i < safe ? 1 - risks.of(cells[i]) : risks.of(cells[i]);
            touchesClue |= knowledge.openAround(cells[i]) != 0;
        }
        if (estimate >= NEGLIGIBLE) {
            credit(touchesClue ? exactChance(safe) : estimate, touchesClue ? inside : 0);
        }
    }

    /** Adds the form's loss to each of its cells, and notes those that can be a mine only as part of it. */
    private void credit(double chance, int mayBeUnavoidable) {
        for (int i = 0; i < count; i++) {
            lostAnyway[cells[i]] += chance;
            if (i < mayBeUnavoidable && chance > risks.of(cells[i]) * (1 - Risks.ROUNDING)) {
                unavoidable.set(cells[i]);
            }
        }
    }

    private double exactChance(int safe) {
        for (int i = 0; i < count; i++) {
            knowledge.suppose(cells[i], i >= safe);
        }
        double chance = counter.countLayouts() ? StrictMath.exp(counter.logLayouts() - logLayouts) : 0;
        for (int i = 0; i < count; i++) {
            knowledge.retract(cells[i], i >= safe);
        }
        return chance;
    }

    private boolean addInside(int[] offsets, int left, int top) {
        for (int i = 0; i < offsets.length; i += 2) {
            int cell = Distances.cellAt(size, left + offsets[i], top + offsets[i + 1]);
            if (cell == Knowledge.NO_CELL || !knowledge.isUndecided(cell) || isInHand(cell)) {
                return false;
            }
            cells[count++] = cell;
        }
        return true;
    }

    /** The edge of the board is as good a wall as a mine. */
    private boolean addWalls(int[] offsets, int left, int top) {
        int limit = count + MAX_UNDECIDED_WALLS;
        for (int i = 0; i < offsets.length; i += 2) {
            int cell = Distances.cellAt(size, left + offsets[i], top + offsets[i + 1]);
            if (cell != Knowledge.NO_CELL && !knowledge.isMine(cell)) {
                if (count == limit || knowledge.isOpen(cell) || isInHand(cell)) {
                    return false;
                }
                cells[count++] = cell;
            }
        }
        return true;
    }

    /** On a narrow board that wraps, a form can meet itself. */
    private boolean isInHand(int cell) {
        for (int i = 0; i < count; i++) {
            if (cells[i] == cell) {
                return true;
            }
        }
        return false;
    }
}

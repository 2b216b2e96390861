package minesweeper.dealing.noguess;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import minesweeper.engine.play.Grade;
import minesweeper.solver.odds.Effort;
import minesweeper.solver.odds.Knowledge;
import minesweeper.solver.odds.LayoutCounter;

/**
 * Plays a layout in the rounds that define its grade. Each makes every move that the easiest sufficient reasoning
 * proves: one number, two numbers, a chain of them, or the mine count too. The last two kinds are <em>deep</em>. What
 * one and two numbers prove does not depend on their order, so only the deep rounds are taken one at a time.
 *
 * <p>The result is a <em>difficulty</em>: 0 if single numbers suffice, and else 1 more than the deep rounds.
 */
final class Rounds {
    /** The layout needs a guess, is harder than was asked, or is too tangled to tell. */
    static final int FAILED = -1;

    private static final int EVIL_ROUNDS = 3;

    /** The steps that the deep rounds of one layout may take: about a second, and far more than Expert ever needs. */
    private static final long DEEP_BUDGET = 50_000_000;

    private final Layout layout;
    private final Clearing clearing;
    private final Chains chains;
    private final BooleanSupplier cancelled;
    private final BooleanSupplier enough;
    private final CellList proven = new CellList();
    private long work;
    private long workLimit;

    Rounds(Layout layout, Clearing clearing, BooleanSupplier cancelled) {
        this(layout, clearing, cancelled, () -> false);
    }

    /** Plays only until enough is cleared. */
    Rounds(Layout layout, Clearing clearing, BooleanSupplier cancelled, BooleanSupplier enough) {
        this.enough = enough;
        this.layout = layout;
        this.clearing = clearing;
        this.cancelled = cancelled;
        chains = new Chains(layout, clearing);
    }

    static int easiest(Grade grade) {
        return grade == Grade.EVIL ? 1 + EVIL_ROUNDS : grade.ordinal();
    }

    static int hardest(Grade grade) {
        return switch (grade) {
            case EASY, MEDIUM -> easiest(grade);
            case HARD -> EVIL_ROUNDS;
            case EVIL -> Integer.MAX_VALUE;
        };
    }

    boolean hasGrade(int firstSpot, Grade grade) {

        return !layout.hasCoinToss(firstSpot) && difficulty(firstSpot, hardest(grade)) >= easiest(grade);
    }

    /** Plays from a safe spot, and stops as soon as the difficulty would pass a ceiling. */
    int difficulty(int firstSpot, int ceiling) {
        clearing.start(firstSpot);

        int difficulty = clearing.advanceBySingleNumbers() || enough.getAsBoolean() ? 0 : playOn(ceiling);
        work += layout.spots() / 8 + layout.size().cells() - clearing.safeLeft() - clearing.minesLeft();
        return difficulty;
    }

    /** Returns the steps taken for all layouts so far, each about as long as opening a cell. */
    long work() {
        return work + chains.work();
    }

    /** As {@link #difficulty}, from where single numbers have left the clearing stuck. */
    int playOn(int ceiling) {
        workLimit = work() + DEEP_BUDGET;
        for (int difficulty = 1; difficulty <= ceiling; difficulty++) {
            if (clearing.advance() || enough.getAsBoolean()) {
                return difficulty;
            }
            if (difficulty == ceiling || !playDeepRound()) {
                break;
            }
        }
        return FAILED;
    }

    private boolean playDeepRound() {
        proven.clear();
        if (work() > workLimit || cancelled.getAsBoolean()) {
            return false;
        }
        boolean complete = chains.prove(proven);
        if (!complete || proven.isEmpty() && !chains.mineCountIsNoHelp()) {
            proven.clear();
            countLayouts(!complete);
        }
        for (int i = 0; i < proven.size(); i++) {
            clearing.decide(proven.get(i));
        }
        return !proven.isEmpty();
    }

    /** Lists what exact counting proves, or nothing if it cannot finish. */
    private void countLayouts(boolean numbersFirst) {
        Knowledge knowledge = clearing.knowledge();
        int undecided = knowledge.undecidedCells();
        work += layout.spots();
        Effort effort = new Effort(cancelled, workLimit - work());
        LayoutCounter counter = new LayoutCounter(knowledge, effort);
        try {
            if (numbersFirst && !counter.proveWithoutMineCount()) {
                return;
            }
            if (knowledge.undecidedCells() == undecided) {
                if (counter.solve() != LayoutCounter.Outcome.EXACT) {
                    return;
                }
                counter.proveCertainCells();
            }
            if (knowledge.undecidedCells() < undecided) {
                listProven(knowledge);
            }
        } catch (CancellationException e) {
            // The layout goes ungraded.
        } finally {
            work += effort.spent();
        }
    }

    private void listProven(Knowledge knowledge) {
        for (int cell = 0; cell < layout.size().cells(); cell++) {
            if (!knowledge.isUndecided(cell) && clearing.isUndecided(layout.spot(cell))) {
                proven.push(layout.spot(cell));
            }
        }
    }
}

package minesweeper.solver.strategy;

import static minesweeper.solver.strategy.LayoutStack.cellOf;
import static minesweeper.solver.strategy.LayoutStack.survivorsOf;

import minesweeper.solver.odds.Effort;
import minesweeper.solver.odds.Knowledge;
import minesweeper.solver.strategy.LayoutStack.Summary;

/**
 * Searches a {@link Subgame} for the guess that wins the most layouts. Opening a cell splits a set of layouts by the
 * number shown, and the wins of the parts add up. A method that takes a <em>bar</em> returns the wins if they exceed
 * it, and otherwise any upper bound on them that does not.
 */
final class Endgame {
    /** Up to this many layouts the search leaves out nothing, so its move is a perfect one. */
    private static final int PERFECT_LAYOUTS = 150;

    /** With more layouts it tries every first guess, but only this many at each later turn. */
    private static final int NARROW_WIDTH = 2;

    /** It then also expects a riskier guess to lose at least this share of what a safer one loses after surviving. */
    private static final double NARROW_PESSIMISM = 0.9;

    /** About a tenth of a second. */
    private static final long BUDGET = 15_000_000;

    private final Subgame game;
    private final LayoutStack stack;
    private final WinTable table = new WinTable();
    private final Effort effort;
    private final long deadline;
    private final int layouts;
    private final int width;
    private final double pessimism;

    Endgame(Subgame game, long[] all, Effort effort) {
        this.game = game;
        this.effort = effort;
        stack = new LayoutStack(game, all, effort);
        deadline = effort.spent() + BUDGET;
        layouts = all.length;
        width = layouts <= PERFECT_LAYOUTS ? Subgame.MAX_CELLS : NARROW_WIDTH;
        pessimism = layouts <= PERFECT_LAYOUTS ? 0 : NARROW_PESSIMISM;
    }

    /** Returns the board's cell to open, or {@link Knowledge#NO_CELL} if the budget ran out. */
    int bestCell() {
        int[] guesses = stack.guesses(0, layouts, game.all());
        // Whatever is opened, one layout can be won.
        int best = 1;
        int bestCell = cellOf(guesses[0]);
        for (int guess : guesses) {
            if (survivorsOf(guess) > best && stack.isInformative(0, layouts, cellOf(guess))) {
                int wins = winsAfter(0, layouts, cellOf(guess), 0, best);
                if (wins > best) {
                    best = wins;
                    bestCell = cellOf(guess);
                }
            }
        }
        return effort.spent() > deadline ? Knowledge.NO_CELL : game.cell(bestCell);
    }

    private int winsAfter(int from, int to, int cell, long opened, int bar) {
        int[] bounds = stack.pushOutcomes(from, to, cell);
        int atMost = bounds[game.numbers()] - bounds[0];
        for (int number = 0; number < game.numbers() && atMost > bar; number++) {
            int size = bounds[number + 1] - bounds[number];
            if (size > 1) {
                int others = atMost - size;
                atMost = others + wins(bounds[number], bounds[number + 1], opened | 1L << cell, bar - others);
            }
        }
        stack.pop(bounds);
        return atMost;
    }

    private int wins(int from, int to, long openedBefore, int bar) {
        Summary set = stack.summarise(from, to);
        long opened = openedBefore;
        for (long safe = set.safe() & ~opened; safe != 0; safe &= safe - 1) {
            int cell = Long.numberOfTrailingZeros(safe);
            opened |= 1L << cell;
            if ((game.neighbours(cell) & set.uncertain()) != 0 && stack.isInformative(from, to, cell)) {
                return winsAfter(from, to, cell, opened, bar);
            }
        }
        if (to - from == 2 || effort.spent() > deadline) {
            return 1;
        }
        int wins = table.get(set.key(), bar);
        if (wins == WinTable.UNKNOWN) {
            wins = winsByGuessing(from, to, set.uncertain(), opened, bar);
            table.put(set.key(), wins, bar);
        }
        return wins;
    }

    private int winsByGuessing(int from, int to, long uncertain, long opened, int bar) {
        int best = 1;
        int tried = 0;
        double hope = 1;
        for (int guess : stack.guesses(from, to, uncertain)) {
            double atMost = hope * survivorsOf(guess);
            if (atMost <= best || tried == width) {
                break;
            }
            if (stack.isInformative(from, to, cellOf(guess))) {
                if (atMost <= bar) {
                    return (int) atMost;
                }
                int wins = winsAfter(from, to, cellOf(guess), opened, Math.max(best, bar));
                if (tried++ == 0 || wins > best) {
                    hope = 1 - pessimism * (1 - (double) wins / survivorsOf(guess));
                }
                best = Math.max(best, wins);
            }
        }
        return best;
    }
}

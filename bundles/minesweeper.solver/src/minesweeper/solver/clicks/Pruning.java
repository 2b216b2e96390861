package minesweeper.solver.clicks;

import minesweeper.solver.odds.Effort;

/** Picks the states with which a sweep goes on. */
interface Pruning {
    /**
     * Returns states among which one leads to the fewest clicks, the cheapest first.
     *
     * @param lones which of the marks are lone numbers
     */
    int[] survivors(Layer layer, long lones, Effort effort);
}

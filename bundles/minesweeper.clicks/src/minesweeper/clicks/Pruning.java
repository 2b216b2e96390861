package minesweeper.clicks;

import minesweeper.solver.odds.Effort;

/** Picks the states with which a sweep goes on. */
interface Pruning {
    /** Returns states among which one leads to the fewest clicks, the cheapest first. */
    int[] survivors(Layer layer, Border border, Effort effort);
}

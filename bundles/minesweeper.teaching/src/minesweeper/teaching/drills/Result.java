package minesweeper.teaching.drills;

import minesweeper.solver.hints.Pattern;

/** How a position was answered. */
public record Result(Pattern pattern, int difficulty, boolean right, long timeMs) {}

package minesweeper.teaching.drills;

import java.util.function.Supplier;
import minesweeper.engine.Position;
import minesweeper.solver.hints.Explanation;

/**
 * A moment to look back at once the clock has stopped.
 *
 * @param position as it was just before
 * @param explanation may have to count the position, so it is for a job
 */
public record Miss(String title, Position position, Supplier<Explanation> explanation) {}

package minesweeper.solver.coach;

import java.util.List;
import minesweeper.engine.play.Status;

/**
 * What the coach has to say about one game.
 *
 * @param findings in order of time
 * @param summary a sentence on the game as a whole
 */
public record Review(List<Finding> findings, Status status, long timeMs, String summary) {}

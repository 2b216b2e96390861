package minesweeper.coach;

import java.util.function.UnaryOperator;
import minesweeper.engine.BoardSize;

/**
 * The cell that would have been the better move.
 *
 * @param text gives the words of the whole finding, given a name for that cell
 */
public record BetterMove(BoardSize size, int cell, UnaryOperator<String> text) {}

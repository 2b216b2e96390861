package minesweeper.solver.coach;

import java.util.Optional;
import minesweeper.solver.hints.Pattern;

/**
 * A move that opened cells or placed a flag.
 *
 * @param thinkingMs the time since the board last changed
 * @param pattern the reasoning that the move took or missed, where it can be named
 * @param guess none for a flag, and for cells that were provably safe
 */
record Turn(Moment moment, long thinkingMs, Optional<Pattern> pattern, Optional<Guess> guess, boolean lost) {}

package minesweeper.coach;

import java.util.Optional;
import minesweeper.engine.play.Ruling;
import minesweeper.solver.hints.Pattern;

/**
 * A move that opened cells or placed a flag.
 *
 * @param thinkingMs the time since the board last changed
 * @param pattern the reasoning that the move took or missed, where it can be named
 * @param guess none for a flag, and for cells that were provably safe
 * @param estimated the pattern and the guess are the {@link Estimator}'s, so a count might correct them
 */
record Turn(
        Moment moment,
        long thinkingMs,
        Optional<Pattern> pattern,
        Optional<Guess> guess,
        boolean lost,
        boolean estimated) {
    /** Tells whether the move was one of the scattered clicks that open a game, unless a rule punished it. */
    boolean isScattered() {
        return moment.isOpening()
                && guess.filter(made -> made.ruling() != Ruling.PUNISHED).isPresent();
    }

    /** Tells whether the move was the guess that lost, or a guess that was a mistake. */
    boolean isBadGuess() {
        return guess.filter(made -> lost || made.isMistake()).isPresent();
    }
}

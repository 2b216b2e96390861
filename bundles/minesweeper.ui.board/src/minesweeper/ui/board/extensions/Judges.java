package minesweeper.ui.board.extensions;

import java.util.Optional;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Judge;

/** The contributed judge of guesses, which comes with the solver. */
public final class Judges {
    private static final String POINT = "judges";

    private Judges() {}

    /** Tells whether guesses can be anything but real. */
    public static boolean isAvailable() {
        return !Contribution.to(POINT).isEmpty();
    }

    /** Returns a way of dealing as it can be played here: without a judge, guesses are real. */
    public static Dealing playable(Dealing dealing) {
        return dealing.guesses() == Guesses.REAL || isAvailable() ? dealing : dealing.with(Guesses.REAL);
    }

    /** Returns the judge, or nothing if it is missing or broken. */
    public static Optional<Judge> create() {
        return Contribution.to(POINT).stream().findFirst().flatMap(found -> found.create(Judge.class));
    }
}

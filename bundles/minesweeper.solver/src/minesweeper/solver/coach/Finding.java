package minesweeper.solver.coach;

import java.util.Locale;
import java.util.OptionalInt;
import minesweeper.engine.text.Texts;

/**
 * A moment of a game that is worth a second look.
 *
 * @param timeMs what the clock showed
 * @param inputIndex the input that made the move; playing this many shows the board just before it
 * @param better the cell that would have been the better move, if there was one
 */
public record Finding(long timeMs, int inputIndex, int cell, Kind kind, String text, OptionalInt better) {
    public enum Kind {
        /** A guess while a safe cell was provable. */
        NEEDLESS_GUESS,
        /** A guess much worse than the best one. */
        POOR_GUESS,
        /** A reasonable guess that could not be avoided. It is reported only if it lost. */
        FORCED_GUESS,
        WRONG_FLAG,
        WASTED_CLICKS,
        HESITATION;

        private static final Texts TEXTS = new Texts(Finding.class);

        /** Returns the name for programs. */
        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        /** Returns the name for people. */
        public String label() {
            return TEXTS.get("kind." + id());
        }
    }
}

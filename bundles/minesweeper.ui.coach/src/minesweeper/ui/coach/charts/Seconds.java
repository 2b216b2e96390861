package minesweeper.ui.coach.charts;

import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Words;

/** Times as the coach writes them, with their unit. */
public final class Seconds {
    private static final Texts TEXTS = Texts.of(Seconds.class);

    private Seconds() {}

    public static String of(double ms) {
        return TEXTS.get("seconds", Words.seconds(Math.round(ms)));
    }

    public static String signed(double ms) {
        return TEXTS.get("seconds", Words.signedSeconds(ms));
    }

    /** Returns the difference of two times as they are written, so that a row of the three adds up. */
    public static double between(double ms, double otherMs) {
        return 100.0 * (Math.round(ms / 100) - Math.round(otherMs / 100));
    }
}

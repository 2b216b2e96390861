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
}

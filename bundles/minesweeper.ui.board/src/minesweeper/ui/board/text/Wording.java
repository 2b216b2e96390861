package minesweeper.ui.board.text;

import minesweeper.engine.stats.GameStats;
import minesweeper.engine.stats.Measure;
import minesweeper.engine.text.Texts;

/** How results are written for the player. */
public final class Wording {
    private static final Texts TEXTS = Texts.of(Wording.class);
    private static final String NO_VALUE = "–";

    private Wording() {}

    /** Returns time, 3BV, 3BV/s and efficiency, for the status line. */
    public static String summary(GameStats stats) {
        String bbbv = stats.bbbvSolved() == stats.board().bbbv()
                ? String.valueOf(stats.bbbvSolved())
                : stats.bbbvSolved() + "/" + stats.board().bbbv();
        return TEXTS.get(
                "summary",
                Measure.TIME_MS.format(stats, NO_VALUE),
                bbbv,
                Measure.BBBV_PER_SECOND.format(stats, NO_VALUE),
                Measure.EFFICIENCY.format(stats, NO_VALUE));
    }
}

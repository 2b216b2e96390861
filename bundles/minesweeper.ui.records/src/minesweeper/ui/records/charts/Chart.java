package minesweeper.ui.records.charts;

import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import minesweeper.engine.stats.Figure;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.stats.Measure;
import minesweeper.engine.text.Texts;
import minesweeper.store.games.StoredGame;
import minesweeper.ui.records.RecordWords;

/**
 * What a chart shows, in the units of its axes.
 *
 * @param records the dots at which the personal best fell
 * @param medians lines with a dot for each month with a few wins. A long break ends a line
 */
record Chart(
        String title,
        Figure figure,
        Axis x,
        Axis y,
        List<Dot> dots,
        List<Dot> records,
        List<List<Dot>> medians,
        List<Bar> bars) {
    private static final Texts TEXTS = Texts.of(Chart.class);
    private static final Set<Figure> ALWAYS_TOLD =
            Set.of(Measure.TIME_MS, Measure.BBBV, Measure.BBBV_PER_SECOND, Measure.EFFICIENCY);

    record Dot(double x, double y, StoredGame win) {}

    /**
     * A bar, which may stand for one game.
     *
     * @param caption empty, unless the bar holds all that lies beyond the scale
     */
    record Bar(double from, double to, double height, String tip, OptionalLong game, String caption) {}

    static String tip(StoredGame win, Figure figure) {
        GameStats stats = win.stats();
        String tip = TEXTS.get(
                "chartWinTip",
                RecordWords.secondsWithUnit(stats.timeMs()),
                stats.board().bbbv(),
                RecordWords.decimal(stats.bbbvPerSecond(), 2),
                RecordWords.minute(win.date()),
                RecordWords.percent(stats.efficiency()));
        return ALWAYS_TOLD.contains(figure)
                ? tip
                : TEXTS.get("chartValue", figure.title(), figure.format(stats, "")) + "\n" + tip;
    }
}

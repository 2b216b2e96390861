package minesweeper.ui.records.charts;

import java.util.List;
import java.util.OptionalLong;
import minesweeper.engine.text.Texts;
import minesweeper.store.games.Win;
import minesweeper.ui.records.RecordWords;

/**
 * What a chart shows, in the units of its axes.
 *
 * @param records the dots at which the personal best fell
 * @param medians a dot for each month with a few wins
 */
record Chart(String title, Axis x, Axis y, List<Dot> dots, List<Dot> records, List<Dot> medians, List<Bar> bars) {
    private static final Texts TEXTS = Texts.of(Chart.class);

    record Dot(double x, double y, Win win) {}

    /**
     * A bar, which may stand for one game.
     *
     * @param caption empty, unless the bar holds all that lies beyond the scale
     */
    record Bar(double from, double to, double height, String tip, OptionalLong game, String caption) {}

    static String tip(Win win) {
        return TEXTS.get(
                "chartWinTip",
                RecordWords.secondsWithUnit(win.timeMs()),
                win.bbbv(),
                RecordWords.decimal(win.bbbvPerSecond(), 2),
                RecordWords.minute(win.date()),
                RecordWords.percent(win.efficiency()));
    }
}

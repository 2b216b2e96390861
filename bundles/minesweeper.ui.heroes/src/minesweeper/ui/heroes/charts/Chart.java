package minesweeper.ui.heroes.charts;

import java.util.List;
import java.util.OptionalLong;
import minesweeper.store.Win;
import minesweeper.ui.heroes.Messages;
import minesweeper.ui.heroes.Wording;
import org.eclipse.osgi.util.NLS;

/**
 * What a chart shows, in the units of its axes.
 *
 * @param records the dots at which the personal best fell
 * @param medians a dot for each month with a few wins
 */
record Chart(String title, Axis x, Axis y, List<Dot> dots, List<Dot> records, List<Dot> medians, List<Bar> bars) {
    record Dot(double x, double y, Win win) {}

    /**
     * A bar, which may stand for one game.
     *
     * @param caption empty, unless the bar holds all that lies beyond the scale
     */
    record Bar(double from, double to, double height, String tip, OptionalLong game, String caption) {}

    static String tip(Win win) {
        return NLS.bind(Messages.chartWinTip, new Object[] {
            Wording.secondsWithUnit(win.timeMs()),
            win.bbbv(),
            Wording.decimal(win.bbbvPerSecond(), 2),
            Wording.minute(win.date()),
            Wording.percent(win.efficiency())
        });
    }
}

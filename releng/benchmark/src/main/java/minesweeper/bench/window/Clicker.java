package minesweeper.bench.window;

import java.util.List;
import java.util.StringJoiner;
import minesweeper.bench.harness.Program;
import minesweeper.bench.harness.Program.Line;
import minesweeper.bench.harness.Samples;
import minesweeper.bench.harness.ScriptedGame.Click;
import minesweeper.bench.harness.Stopwatch;
import minesweeper.e2e.driver.Desktop;
import minesweeper.e2e.driver.Grid;

/** Plays a list of clicks on a window, a share at a time, and reads from its trace how soon each was painted. */
record Clicker(Desktop desktop, Program window, List<Click> clicks) {
    private static final String PAINT = "trace paint ";

    /** Fourteen clicks a second. Both pauses outlast a frame, since GTK holds back a second paint within one. */
    private static final String CLICK = "%s mousedown %2$d sleep 0.025 mouseup %2$d sleep 0.045";

    void playShare(int share, int shares) throws Exception {
        Grid grid = Grid.parse(last(window.lines(Launch.BOARD)).text());
        StringJoiner commands = new StringJoiner(" ");
        for (Click click : clicks.subList(clicks.size() * share / shares, clicks.size() * (share + 1) / shares)) {
            commands.add(CLICK.formatted(grid.aim(click.x(), click.y()), click.flag() ? 3 : 1));
        }
        desktop.xdotool(commands.toString());
    }

    Samples delays() {
        List<Line> paints = window.lines(PAINT);
        if (paints.size() < clicks.size()) {
            throw new IllegalStateException(clicks.size() + " clicks caused only " + paints.size() + " paints");
        }
        Samples delays = new Samples();
        paints.forEach(paint -> delays.add(paint.tracedMillis()));
        return delays;
    }

    /** Returns the milliseconds from the input that ended the game until the game was in the database. */
    double millisToStore() throws Exception {
        Line stored = window.await("trace stored ");
        Line paint = last(window.lines(PAINT));
        return paint.tracedMillis() + Stopwatch.between(paint.nanos(), stored.nanos());
    }

    private static Line last(List<Line> lines) {
        return lines.get(lines.size() - 1);
    }
}

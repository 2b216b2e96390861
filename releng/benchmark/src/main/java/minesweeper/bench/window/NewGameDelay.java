package minesweeper.bench.window;

import java.util.List;
import java.util.StringJoiner;
import minesweeper.bench.harness.Benchmark;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.harness.Program;
import minesweeper.bench.harness.Program.Line;
import minesweeper.bench.harness.Samples;
import minesweeper.bench.report.Figure;
import minesweeper.bench.report.Goal;
import minesweeper.bench.report.Table;
import minesweeper.e2e.driver.Desktop;
import minesweeper.e2e.driver.Grid;
import minesweeper.e2e.driver.Wait;

/** The time from New Game to a painted board, after a loss on Expert with the counters open. */
public final class NewGameDelay implements Benchmark {
    private static final String PAINT = "trace paint ";
    private static final int GAMES = 40;
    private static final int SETTLE_MS = 1500;
    private static final int REST_MS = 250;

    @Override
    public void run(Lab lab, Table table) throws Exception {
        Desktop bareDesktop = lab.newDesktop();
        Program bare = InputDelay.startBareCanvas(lab, bareDesktop);
        Desktop desktop = lab.newDesktop();
        Program window = lab.play(desktop, lab.newFolder(), "--level", "expert", "--board-only", "--cell", "28");
        window.await(Launch.BOARD);
        Thread.sleep(SETTLE_MS);
        desktop.press("F8");
        Thread.sleep(SETTLE_MS);
        Samples ours = new Samples();
        Samples theirs = new Samples();
        for (int game = 0; game < GAMES; game++) {
            lose(desktop, window, game);
            ours.add(millisToPaint(desktop, window));
            theirs.add(millisToPaint(bareDesktop, bare));
        }
        table.addMultiple(
                "New Game to a painted board, with the counters",
                Figure.millis(ours.median()),
                "Bare canvas, all of Expert",
                Figure.millis(theirs.median()),
                Goal.atMost(Figure.times(2)));
    }

    /** Clicks row after row. The mines that then show make nearly the whole board change at New Game. */
    private static void lose(Desktop desktop, Program window, int earlierGames) throws Exception {
        Grid grid = Grid.parse(last(window.lines(Launch.BOARD)).text());
        for (int y = 0; window.lines("trace stored ").size() == earlierGames; y++) {
            StringJoiner clicks = new StringJoiner(" ");
            for (int x = 0; x < grid.width(); x++) {
                clicks.add(grid.aim(x, y % grid.height()) + " click --delay 0 1");
            }
            desktop.xdotool(clicks.toString());
            Thread.sleep(REST_MS);
        }
    }

    private static double millisToPaint(Desktop desktop, Program window) throws Exception {
        Thread.sleep(REST_MS);
        int before = window.lines(PAINT).size();
        desktop.press("F2");
        return last(Wait.until("a paint", () -> window.lines(PAINT), paints -> paints.size() > before))
                .tracedMillis();
    }

    private static Line last(List<Line> lines) {
        return lines.get(lines.size() - 1);
    }
}

package minesweeper.bench.window;

import java.nio.file.Path;
import minesweeper.bench.harness.Benchmark;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.peers.Sketch;
import minesweeper.bench.report.Figure;
import minesweeper.bench.report.Goal;
import minesweeper.bench.report.Table;
import minesweeper.e2e.driver.Desktop;

/** The time to a playable board and the memory that it takes, beside a bare workbench. */
public final class Launch implements Benchmark {
    /** The start of the line that follows the board's first paint. */
    public static final String BOARD = "trace board ";

    private static final String PEER = "Bare workbench";
    private static final int TURNS = 5;

    @Override
    public void run(Lab lab, Table table) throws Exception {
        Sketch.buildIfMissing();
        Desktop desktop = lab.newDesktop();
        Path dataFolder = lab.newFolder();
        Path workspace = lab.newFolder();
        Starts ours = new Starts(() -> lab.play(desktop, dataFolder), BOARD);
        Starts bare = new Starts(() -> lab.start(Sketch.command(desktop, workspace)), Sketch.FIRST_PAINT);
        Starts.measure(desktop, TURNS, ours, bare);
        table.addMultiple(
                "Launch to a playable board",
                Figure.millis(ours.millis()),
                PEER,
                Figure.millis(bare.millis()),
                Goal.atMost(Figure.times(0.55)).aimingAt(0.35));
        addMemory(table, "Resident memory at the first paint", ours.megabytesAtPaint(), bare.megabytesAtPaint());
        addMemory(table, "Resident memory 2 s later", ours.megabytesAtRest(), bare.megabytesAtRest());
    }

    private static void addMemory(Table table, String name, double ours, double bare) {
        Goal goal = Goal.atMost(Figure.times(1)).aimingAt(0.8);
        table.addMultiple(name, new Figure(ours, " MB"), PEER, new Figure(bare, " MB"), goal);
    }
}

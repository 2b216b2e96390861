package minesweeper.bench.window;

import java.nio.file.Path;
import minesweeper.bench.harness.Benchmark;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.peers.Sketch;
import minesweeper.bench.report.Figure;
import minesweeper.bench.report.Goal;
import minesweeper.bench.report.Table;
import minesweeper.e2e.driver.Desktop;
import minesweeper.e2e.driver.Outcome;

/** The time to a playable board and the memory that it takes, beside a bare workbench. */
public final class Launch implements Benchmark {
    /** The start of the line that follows the board's first paint. */
    public static final String BOARD = "trace board ";

    private static final String PEER = "Bare workbench";
    private static final int TURNS = 11;

    @Override
    public void run(Lab lab, Table table) throws Exception {
        Sketch.buildIfMissing();
        Desktop desktop = lab.newDesktop();
        Path dataFolder = lab.newFolder();
        Path workspace = lab.newFolder();
        Starts ours = new Starts(() -> lab.play(desktop, dataFolder), BOARD);
        Starts bare = new Starts(() -> lab.start(Sketch.command(desktop, workspace)), Sketch.FIRST_PAINT);
        Starts floor = new Starts(() -> lab.start(InputDelay.bareCanvas(desktop)), BOARD);
        Starts installed = new Starts(() -> lab.play(desktop, lab.newFolder()), BOARD);
        Starts unpacked = unpacked(lab, desktop);
        Starts.measure(desktop, TURNS, ours, bare, floor, installed, unpacked);

        Figure peer = Figure.millis(bare.millis());
        table.addMultiple(
                "Launch to a playable board",
                Figure.millis(ours.millis()),
                PEER,
                peer,
                Goal.atMost(Figure.times(0.47)).aimingAt(0.35));
        table.addBeside("The first start after installing", Figure.millis(installed.millis()), PEER, peer);
        table.addBeside("The first start of an unpacked archive", Figure.millis(unpacked.millis()), PEER, peer);
        table.addBeside("Launch of a bare SWT window", Figure.millis(floor.millis()), PEER, peer);
        addMemory(table, "Resident memory at the first paint", ours.megabytesAtPaint(), bare.megabytesAtPaint());
        addMemory(table, "Resident memory 2 s after the first paint", ours.megabytesAtRest(), bare.megabytesAtRest());
    }

    /** An archive comes without the caches that an installer or a build makes. */
    private static Starts unpacked(Lab lab, Desktop desktop) throws Exception {
        Path copy = lab.newFolder().resolve("minesweeper");
        Outcome.output(new ProcessBuilder("cp", "-R", Lab.EXECUTABLE.getParent().toString(), copy.toString()));
        Lab.delete(copy.resolve("cache"));
        return new Starts(
                () -> {
                    ProcessBuilder window = Lab.window(desktop, lab.newFolder());
                    window.command().set(0, copy.resolve("minesweeper").toString());
                    return lab.start(window);
                },
                BOARD);
    }

    private static void addMemory(Table table, String name, double ours, double bare) {
        Goal goal = Goal.atMost(Figure.times(0.9)).aimingAt(0.8);
        table.addMultiple(name, new Figure(ours, " MB"), PEER, new Figure(bare, " MB"), goal);
    }
}

package minesweeper.bench.window;

import java.nio.file.Path;
import minesweeper.bench.harness.Benchmark;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.harness.Samples;
import minesweeper.bench.harness.Stopwatch;
import minesweeper.bench.peers.OneLine;
import minesweeper.bench.report.Figure;
import minesweeper.bench.report.Goal;
import minesweeper.bench.report.Table;

/** What the launcher costs over Java's own start, and what {@code releng/play} costs over the launcher. */
public final class Version implements Benchmark {
    private static final int TURNS = 15;

    @Override
    public void run(Lab lab, Table table) throws Exception {
        Path classes = Path.of(OneLine.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Samples oneLine = new Samples();
        Samples direct = new Samples();
        Samples throughPlay = new Samples();
        for (int turn = 0; turn < TURNS; turn++) {
            oneLine.add(Stopwatch.time(new ProcessBuilder(Lab.java(OneLine.class, classes.toString()))));
            direct.add(Stopwatch.time(lab.command("--version")));
            throughPlay.add(Stopwatch.time(
                    new ProcessBuilder(Lab.CHECKOUT.resolve("releng/play").toString(), "--version")));
        }
        table.addMultiple(
                "`minesweeper --version`",
                Figure.millis(direct.median()),
                "One line of Java",
                Figure.millis(oneLine.median()),
                Goal.atMost(Figure.times(4)));
        table.add(
                "What `releng/play` adds when nothing is stale",
                Figure.millis(throughPlay.median() - direct.median()),
                Goal.atMost(Figure.millis(300)));
    }
}

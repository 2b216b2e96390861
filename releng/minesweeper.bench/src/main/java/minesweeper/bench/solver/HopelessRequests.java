package minesweeper.bench.solver;

import java.util.List;
import minesweeper.bench.harness.Benchmark;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.harness.Samples;
import minesweeper.bench.harness.Stopwatch;
import minesweeper.bench.report.Figure;
import minesweeper.bench.report.Goal;
import minesweeper.bench.report.Table;
import minesweeper.e2e.driver.Outcome;

/** How long a no-guess request that is far too dense takes to end, whether with a refusal or, after all, a board. */
public final class HopelessRequests implements Benchmark {
    private static final List<String> LEVELS = List.of("30x16/400", "100x100/6000", "1000x1000/500000");
    private static final int REFUSED = 1;

    @Override
    public void run(Lab lab, Table table) throws Exception {
        Samples times = new Samples();
        int refused = 0;
        for (String level : LEVELS) {
            ProcessBuilder generate = lab.command("generate", "--no-guess", "--seed", "1", "--level", level);
            long start = System.nanoTime();
            Outcome outcome = Outcome.of(generate);
            times.add(Stopwatch.between(start, System.nanoTime()));
            if (outcome.status() > REFUSED) {
                throw new IllegalStateException(outcome.err());
            }
            refused += outcome.status() == REFUSED ? 1 : 0;
        }
        table.add(
                "The slowest of %d very dense no-guess requests (%d refused)".formatted(LEVELS.size(), refused),
                Figure.millis(times.max()),
                Goal.atMost(Figure.millis(5000)));
    }
}

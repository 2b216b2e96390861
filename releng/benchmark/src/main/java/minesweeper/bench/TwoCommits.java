package minesweeper.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.report.Figure;
import minesweeper.bench.report.Goal;
import minesweeper.bench.report.Rates;
import minesweeper.bench.report.Table;

/** Runs benchmarks by turns in this checkout and in an earlier one, each with its own code. Both are built already. */
record TwoCommits(Path earlier, String name) {
    private static final double LEAST_SPEED = 0.9;

    /** The machine's speed drifts by more than a tenth, so a row that falls short gets more turns on both sides. */
    private static final int MOST_TURNS = 3;

    /** Returns whether every benchmark ran to its end here. One that the earlier commit lacks has no rows. */
    boolean run(List<Topic> topics, Table table) throws IOException, InterruptedException {
        boolean ran = true;
        for (Topic topic : topics) {
            Rates ours = new Rates();
            Rates theirs = new Rates();
            int turn = 0;
            do {
                measure(earlier, topic, theirs);
                ran &= measure(Lab.CHECKOUT, topic, ours);
            } while (++turn < MOST_TURNS && !ours.keepUpWith(theirs, LEAST_SPEED));
            ours.compare(theirs, name, Goal.atLeast(Figure.times(LEAST_SPEED)).aimingAt(1), table);
        }
        return ran;
    }

    private boolean measure(Path checkout, Topic topic, Rates rates) throws IOException, InterruptedException {
        System.err.println(checkout.equals(earlier) ? name + ":" : "Ours:");
        Path cache = checkout.equals(earlier) ? earlier.resolveSibling("cache") : Lab.CACHE;
        Process bench = new ProcessBuilder(
                        "sh",
                        Lab.CHECKOUT.resolve("releng/benchmark/run.sh").toString(),
                        checkout.toString(),
                        cache.toString(),
                        topic.name())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        rates.read(new String(bench.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
        return bench.waitFor() == 0;
    }
}

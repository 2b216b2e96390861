package minesweeper.bench.solver;

import java.io.IOException;
import java.util.List;
import minesweeper.bench.harness.Benchmark;
import minesweeper.bench.harness.Jmh;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.harness.Stopwatch;
import minesweeper.bench.harness.Unavailable;
import minesweeper.bench.report.Figure;
import minesweeper.bench.report.Goal;
import minesweeper.bench.report.Table;

/** No-guess boards per second on one thread, beside Mines from Simon Tatham's puzzle collection. */
public final class NoGuessSpeed implements Benchmark {
    private static final int WARM_UP_SECONDS = 2;

    /** A level, and as many boards as keep the peer busy for a second or two. */
    private record Race(String level, int peerBoards) {}

    private static final List<Race> RACES = List.of(
            new Race("30x16/99", 300),
            new Race("30x16/130", 250),
            new Race("30x16/170", 40),
            new Race("100x100/2000", 12));

    @Override
    public void run(Lab lab, Table table) throws Exception {
        double startUpMs = peerStartUp();
        for (Race race : RACES) {
            String levelAndSeed = race.level().replace('/', 'n') + "#1";
            double peerMs = Stopwatch.time(
                    new ProcessBuilder("sgt-mines", "--generate", String.valueOf(race.peerBoards()), levelAndSeed));
            double oursMs = Jmh.sample(DealingCalls.class, race.level(), WARM_UP_SECONDS)
                    .getMean();
            table.addMultiple(
                    "No-guess boards, " + race.level(),
                    Figure.perSecond(1000 / oursMs),
                    "`sgt-mines`",
                    Figure.perSecond(1000 * race.peerBoards() / (peerMs - startUpMs)),
                    Goal.atLeast(Figure.times(1)).aimingAt(5));
        }
    }

    private static double peerStartUp() throws Exception {
        try {
            return Stopwatch.time(new ProcessBuilder("sgt-mines", "--version"));
        } catch (IOException e) {
            throw new Unavailable("`sgt-mines` is not installed");
        }
    }
}

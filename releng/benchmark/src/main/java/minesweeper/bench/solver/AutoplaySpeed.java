package minesweeper.bench.solver;

import java.time.Duration;
import minesweeper.bench.harness.Benchmark;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.harness.Stopwatch;
import minesweeper.bench.report.Figure;
import minesweeper.bench.report.Goal;
import minesweeper.bench.report.Table;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Guesses;
import minesweeper.solver.Autoplay;
import minesweeper.solver.Start;

/** Expert games per CPU-second, and what a second thread adds. One thread and two take turns on the same boards. */
public final class AutoplaySpeed implements Benchmark {
    /** Until the compiler has finished, it takes the second core from the second thread. */
    private static final int WARM_UP_ROUNDS = 12;

    private static final int ROUNDS = 6;
    private static final int GAMES_PER_ROUND = 1000;

    @Override
    public void run(Lab lab, Table table) throws Exception {
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            play(ROUNDS + round, 1);
        }
        Duration cpu = Duration.ZERO;
        double aloneMs = 0;
        double pairMs = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Duration before = cpuTime();
            aloneMs += play(round, 1);
            cpu = cpu.plus(cpuTime().minus(before));
            pairMs += play(round, 2);
        }
        Figure speed = gamesPerSecond(cpu.toMillis());
        Goal goal = Goal.atLeast(Figure.perSecond(150)).aimingAt(500);
        table.add(
                "Expert games per CPU-second",
                speed.toString(),
                "The record's solver, not rerun: 71 to 89/s",
                goal,
                goal.verdict(speed.value()));
        table.addMultiple(
                "Autoplay on two threads",
                gamesPerSecond(pairMs),
                "One thread",
                gamesPerSecond(aloneMs),
                Goal.atLeast(Figure.times(1.8)));
    }

    private static double play(int round, int threads) throws Exception {
        long seed = WinRates.SEED + round;
        return Stopwatch.time(() -> Autoplay.run(
                BoardSize.EXPERT, Start.SAFE, Guesses.REAL, GAMES_PER_ROUND, seed, threads, done -> {}, () -> false));
    }

    private static Figure gamesPerSecond(double millis) {
        return Figure.perSecond(1000.0 * ROUNDS * GAMES_PER_ROUND / millis);
    }

    /** Counts the whole process, so the collector and the compiler too. */
    private static Duration cpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}

package minesweeper.bench.solver;

import java.util.Arrays;
import java.util.function.Function;
import minesweeper.bench.harness.Benchmark;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.harness.Samples;
import minesweeper.bench.harness.Stopwatch;
import minesweeper.bench.report.Figure;
import minesweeper.bench.report.Goal;
import minesweeper.bench.report.Table;
import minesweeper.clicks.EqualGroups;
import minesweeper.clicks.FewestClicks;
import minesweeper.clicks.Solution;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.RandomMines;

/** The time to find the fewest clicks on Expert, beside the same sweep with a weaker rule for dropping states. */
public final class ClicksSpeed implements Benchmark {
    private static final int BOARDS = 200;
    private static final int WARM_UP_BOARDS = 400;
    private static final int BASELINE_WARM_UP_BOARDS = 20;
    private static final Goal GOAL = Goal.atMost(Figure.millis(20)).aimingAt(5);

    @Override
    public void run(Lab lab, Table table) {
        int[] clicks = new int[BOARDS];
        int[] baselineClicks = new int[BOARDS];
        double ours = median(field -> FewestClicks.of(field, () -> false).orElseThrow(), WARM_UP_BOARDS, clicks);
        double baseline = median(EqualGroups::solve, BASELINE_WARM_UP_BOARDS, baselineClicks);
        if (!Arrays.equals(clicks, baselineClicks)) {
            throw new IllegalStateException("The two sweeps disagree on the fewest clicks");
        }
        table.add(
                "The fewest clicks, median of " + BOARDS + " Expert boards",
                Figure.millis(ours).toString(),
                "Dominance only between equal groups: " + Figure.millis(baseline),
                GOAL,
                GOAL.verdict(ours));
    }

    private static double median(Function<Minefield, Solution> search, int warmUp, int[] clicks) {
        Samples times = new Samples();
        for (int seed = -warmUp; seed < BOARDS; seed++) {
            Minefield field = RandomMines.safeStart(BoardSize.EXPERT, 0, seed);
            long start = System.nanoTime();
            Solution solution = search.apply(field);
            if (seed >= 0) {
                times.add(Stopwatch.between(start, System.nanoTime()));
                clicks[seed] = solution.clicks().size();
            }
        }
        return times.median();
    }
}

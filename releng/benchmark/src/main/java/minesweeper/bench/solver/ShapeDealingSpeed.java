package minesweeper.bench.solver;

import minesweeper.bench.harness.Benchmark;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.harness.Samples;
import minesweeper.bench.report.Figure;
import minesweeper.bench.report.Goal;
import minesweeper.bench.report.Table;
import minesweeper.dealing.noguess.NoGuessDealer;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;

/** The time to deal a no-guess Expert board of each shape, on one thread. */
public final class ShapeDealingSpeed implements Benchmark {
    private static final int BOARDS = 1000;

    @Override
    public void run(Lab lab, Table table) throws Exception {
        for (Shape shape : Shapes.all()) {
            Samples times = GradedSpeed.time(BoardSize.parse(shape.id() + ":expert"), BOARDS, new NoGuessDealer());
            String title = "A no-guess Expert board, " + shape.id();
            table.add(
                    title + ", median",
                    Figure.millis(times.median()),
                    Goal.atMost(Figure.millis(30)).aimingAt(3));
            table.add(
                    title + ", 99th percentile",
                    Figure.millis(times.percentile(99)),
                    Goal.atMost(Figure.millis(300)).aimingAt(30));
        }
    }
}

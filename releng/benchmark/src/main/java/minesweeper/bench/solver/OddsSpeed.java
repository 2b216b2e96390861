package minesweeper.bench.solver;

import java.nio.file.Path;
import java.util.List;
import minesweeper.bench.harness.Benchmark;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.peers.ExactPy;
import minesweeper.bench.report.Figure;
import minesweeper.bench.report.Goal;
import minesweeper.bench.report.Table;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;

/** Exact probabilities on positions from the middle of Expert games, of every shape. */
public final class OddsSpeed implements Benchmark {
    private static final int WARM_UP_SECONDS = 4;
    private static final int SHAPE_WARM_UP_SECONDS = 3;
    private static final int PEER_TRIES = 3;

    @Override
    public void run(Lab lab, Table table) throws Exception {
        List<Path> positions = Lab.filesIn(Lab.shared("solver/positions"), "expert-.*\\.txt");
        table.addSpeedUp(
                "Exact probabilities, median of " + positions.size() + " Expert positions",
                Figure.millis(OddsCalls.medianMillis(positions, WARM_UP_SECONDS)),
                ExactPy.NAME,
                Figure.millis(ExactPy.time(positions, PEER_TRIES).median()),
                Goal.atLeast(Figure.times(100)).aimingAt(250));
        for (Shape shape : Shapes.all()) {
            if (shape != Shapes.SQUARE) {
                List<Path> stuck = StuckPositions.write(BoardSize.parse(shape.id() + ":expert"), lab.newFolder());
                table.addSpeedUp(
                        "Exact odds on stuck Expert positions, `" + shape.id() + "`, median of " + stuck.size(),
                        Figure.millis(OddsCalls.medianMillis(stuck, SHAPE_WARM_UP_SECONDS)),
                        ExactPy.NAME,
                        Figure.millis(ExactPy.time(stuck, PEER_TRIES).median()),
                        Goal.atLeast(Figure.times(50)).aimingAt(150));
            }
        }
    }
}

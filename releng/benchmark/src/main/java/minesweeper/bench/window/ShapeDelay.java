package minesweeper.bench.window;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import minesweeper.bench.harness.Benchmark;
import minesweeper.bench.harness.Lab;
import minesweeper.bench.harness.Program;
import minesweeper.bench.harness.ScriptedGame;
import minesweeper.bench.report.Figure;
import minesweeper.bench.report.Goal;
import minesweeper.bench.report.Table;
import minesweeper.e2e.driver.Desktop;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;

/** As {@link InputDelay}, over the first clicks of an Expert game of each shape, at one cell size. */
public final class ShapeDelay implements Benchmark {
    private static final long SEED = 1;
    private static final int CLICKS = 108;
    private static final int SETTLE_MS = 1500;
    private static final Goal BESIDE_SQUARES = Goal.atMost(Figure.times(1.5)).aimingAt(1.1);

    @Override
    public void run(Lab lab, Table table) throws Exception {
        Map<Shape, Clicker> clickers = new LinkedHashMap<>();
        for (Shape shape : Shapes.all()) {
            clickers.put(shape, start(lab, shape.levels().get(2)));
        }
        Thread.sleep(SETTLE_MS);
        InputDelay.takeTurns(List.copyOf(clickers.values()));
        Figure squares = Figure.millis(clickers.remove(Shapes.SQUARE).delays().median());
        clickers.forEach((shape, clicker) -> table.addMultiple(
                "Input to painted, " + shape.id() + ", median",
                Figure.millis(clicker.delays().median()),
                "Squares",
                squares,
                BESIDE_SQUARES));
    }

    private static Clicker start(Lab lab, BoardSize size) throws Exception {
        Desktop desktop = lab.newDesktop();
        Program window = lab.play(
                desktop, lab.newFolder(), "--level", size.toString(), "--seed", String.valueOf(SEED), "--cell", "24");
        window.await(Launch.BOARD);
        return new Clicker(
                desktop, window, new ScriptedGame(size, SEED).win().clicks().subList(0, CLICKS));
    }
}

package minesweeper.bench.solver;

import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Rules;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Sets up a game on a square board with one mine, and wins it with a click in the middle. */
@State(Scope.Thread)
public class FloodCalls {
    /** The board's side. */
    @Param("100")
    public int input;

    private Minefield field = Minefield.of(1, 1);

    @Setup
    public void layMine() {
        field = Minefield.of(input, input, 0);
    }

    @Benchmark
    public Game click() {
        Game game = new Game(field, Rules.CLASSIC, Input.CELL_SIZE);
        game.apply(Input.atCell(0, InputKind.LEFT_DOWN, input / 2, input / 2));
        game.apply(Input.atCell(0, InputKind.LEFT_UP, input / 2, input / 2));
        if (!game.status().isWon()) {
            throw new IllegalStateException("The click left cells covered");
        }
        return game;
    }
}

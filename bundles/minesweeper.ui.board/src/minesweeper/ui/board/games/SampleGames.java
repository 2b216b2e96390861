package minesweeper.ui.board.games;

import java.util.List;
import java.util.stream.Stream;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Rules;

/** Games that are only shown, never played. */
public final class SampleGames {
    private SampleGames() {}

    public static Game afterOneClick(Minefield mines, int cell) {
        Game game = new Game(mines, Rules.CLASSIC, Input.CELL_SIZE);
        List<Input> click = Stream.of(InputKind.LEFT_DOWN, InputKind.LEFT_UP)
                .map(kind -> game.inputAt(0, kind, cell))
                .toList();
        return new Recording(mines, Rules.CLASSIC, Input.CELL_SIZE, click).play();
    }
}

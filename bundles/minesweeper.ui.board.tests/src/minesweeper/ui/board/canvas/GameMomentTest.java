package minesweeper.ui.board.canvas;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Rules;
import org.eclipse.swt.graphics.Rectangle;
import org.junit.jupiter.api.Test;

class GameMomentTest {
    private static final List<InputKind> KINDS = List.of(
            InputKind.MOVE,
            InputKind.LEFT_DOWN,
            InputKind.LEFT_UP,
            InputKind.RIGHT_DOWN,
            InputKind.RIGHT_UP,
            InputKind.MIDDLE_DOWN,
            InputKind.MIDDLE_UP,
            InputKind.KEY_MARK,
            InputKind.KEY_OPEN);

    @Test
    void everyTileThatDiffersLiesInTheBoxOnEveryShape() {
        for (Shape shape : Shapes.all()) {
            int boxes = 0;
            for (int seed = 0; seed < 30; seed++) {
                boxes += playAtRandom(new BoardSize(14, 12, 14, shape), new Random(seed));
            }
            assertTrue(boxes > 200, shape.id() + " had only " + boxes);
        }
    }

    @Test
    void aFlagConcernsOnlyItsNeighbours() {
        Game game = new Game(BoardSize.EXPERT, Rules.CLASSIC);
        GameMoment before = GameMoment.of(game, false);

        game.apply(game.inputAt(0, InputKind.KEY_MARK, BoardSize.EXPERT.cell(20, 7)));

        assertEquals(new Rectangle(19, 6, 3, 3), GameMoment.of(game, false).changedSince(before, 1));
    }

    /** Returns how many of the changes were told by a box. */
    private static int playAtRandom(BoardSize size, Random random) {
        int[] mines =
                random.ints(0, size.cells()).distinct().limit(size.mines()).toArray();
        Game game = new Game(Minefield.of(size, mines), Rules.CLASSIC, Input.CELL_SIZE);
        int boxes = 0;
        for (int step = 0; step < 150 && !game.status().isOver(); step++) {
            Tiles before = Tiles.dimmingFinished(game);
            List<String> was = looks(before);
            game.apply(game.inputAt(step, KINDS.get(random.nextInt(KINDS.size())), random.nextInt(size.cells())));
            Tiles after = Tiles.dimmingFinished(game);
            List<String> is = looks(after);
            Rectangle box =
                    after.moment().changedSince(before.moment(), size.shape().reach());
            for (int cell = 0; box != null && cell < size.cells(); cell++) {
                assertTrue(was.get(cell).equals(is.get(cell)) || box.contains(size.x(cell), size.y(cell)));
            }
            boxes += box == null ? 0 : 1;
        }
        return boxes;
    }

    private static List<String> looks(Tiles tiles) {
        return IntStream.range(0, tiles.size().cells())
                .mapToObj(cell -> tiles.at(cell) + " " + tiles.dimmed().test(cell))
                .toList();
    }
}

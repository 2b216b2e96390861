package minesweeper.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import minesweeper.engine.geometry.Geometry;
import minesweeper.engine.geometry.Geometry.Pixel;
import minesweeper.engine.geometry.Place;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.RandomMines;
import minesweeper.engine.play.Rules;
import minesweeper.engine.play.Status;
import minesweeper.engine.stats.BoardStats;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ShapesTest {
    /** Every shape at every size from its smallest up to 7 x 7. */
    private static List<BoardSize> smallBoards() {
        return Shapes.all().stream()
                .flatMap(shape -> IntStream.range(0, 49)
                        .filter(i -> Math.min(i % 7, i / 7) + 1 >= shape.smallestSide())
                        .mapToObj(i -> new BoardSize(i % 7 + 1, i / 7 + 1, 0, shape)))
                .toList();
    }

    private static List<Integer> around(BoardSize size, int cell) {
        int[] cells = new int[Shape.MOST_NEIGHBOURS];
        return Arrays.stream(cells, 0, size.neighbours(cell, cells)).boxed().toList();
    }

    @Test
    void neighboursAreMutualAndListedOnce() {
        for (BoardSize size : smallBoards()) {
            for (int cell = 0; cell < size.cells(); cell++) {
                List<Integer> around = around(size, cell);
                assertEquals(around.size(), Set.copyOf(around).size(), size::toString);
                assertFalse(around.contains(cell));
                for (int other = 0; other < size.cells(); other++) {
                    assertEquals(around.contains(other), around(size, other).contains(cell), size::toString);
                    assertEquals(around.contains(other) || other == cell, size.isNear(cell, other));
                }
            }
        }
    }

    @Test
    void hexagonsTrianglesAndSquaresAreNeighboursExactlyWhenTheyShareACorner() {
        for (BoardSize size : smallBoards()) {
            Geometry geometry = new Geometry(size, 24);
            for (int pair = 0;
                    size.shape() != Shapes.TORUS && size.shape() != Shapes.KNIGHT && pair < size.cells() * size.cells();
                    pair++) {
                int cell = pair / size.cells();
                int other = pair % size.cells();
                assertEquals(
                        !Collections.disjoint(corners(geometry, cell), corners(geometry, other)),
                        size.isNear(cell, other),
                        size::toString);
            }
        }
    }

    private static List<Pixel> corners(Geometry geometry, int cell) {
        double[] points = geometry.outline(geometry.placeOf(cell));
        return IntStream.range(0, points.length / 2)
                .mapToObj(i -> new Pixel((int) Math.round(3 * points[2 * i]), (int) Math.round(3 * points[2 * i + 1])))
                .toList();
    }

    @Property(seed = "22", tries = 150)
    void aPixelBelongsToThePolygonAroundItAtEveryScale(@ForAll long seed) {
        Random random = new Random(seed);
        BoardSize size = smallBoards().get(random.nextInt(smallBoards().size()));
        Geometry screen = new Geometry(size, 12 + random.nextInt(60));
        Geometry inputs = new Geometry(size, Input.CELL_SIZE);
        for (int i = 0; i < 300; i++) {
            int x = random.nextInt(screen.widthOf(size.width()) + 160) - 80;
            int y = random.nextInt(screen.heightOf(size.height()) + 160) - 80;
            Optional<Place> place = screen.placeAt(x, y);
            assertEquals(place.map(screen::cellOf).orElse(Geometry.NO_CELL), screen.cellAt(x, y));
            for (int at = 0; at < 81; at++) {
                Place other = new Place(at % 9 - 1, at / 9 - 1);
                if (screen.isDrawn(other) && screen.distance(x, y, other) < 0) {
                    assertEquals(Optional.of(other), place);
                }
            }
            Pixel input = screen.toScaleOf(inputs, x, y);
            assertEquals(place, inputs.placeAt(input.x(), input.y()));
        }
    }

    @Property(seed = "23", tries = 200)
    void openingsFirstAndThenEveryOtherCellTakeJustThe3bv(@ForAll long seed) {
        Random random = new Random(seed);
        BoardSize empty = smallBoards().get(random.nextInt(smallBoards().size()));
        Minefield field = RandomMines.safeStart(empty.withMines(random.nextInt(empty.cells()) / 3), 0, seed);
        Game game = new Game(field, Rules.TOURNAMENT, Input.CELL_SIZE);
        IntStream.concat(IntStream.range(0, empty.cells()).filter(field::isZero), IntStream.range(0, empty.cells()))
                .forEach(cell -> {
                    if (!field.isMine(cell) && game.cover(cell) != Cover.OPEN) {
                        game.apply(game.inputAt(game.inputs().size(), InputKind.KEY_OPEN, cell));
                    }
                });
        assertEquals(Status.CLEARED, game.status());
        assertEquals(BoardStats.of(field).bbbv(), game.clicks().total());
        assertTrue(BoardStats.of(field).zini() <= game.clicks().total());
    }

    @Test
    void aLevelNamesItsShape() {
        assertEquals(new BoardSize(35, 14, 99, Shapes.TRIANGLE), BoardSize.parse(" Triangle : EXPERT"));
        assertEquals("hex:21x12/40", BoardSize.parse("hex：21×12/40").toString());
        assertEquals(BoardSize.EXPERT, BoardSize.parse("square:expert"));
        assertEquals(
                "\"cube\" is not a shape of board. The shapes are square, hex, triangle, torus, knight.",
                assertThrows(IllegalArgumentException.class, () -> BoardSize.parse("cube:expert"))
                        .getMessage());
        assertTrue(assertThrows(IllegalArgumentException.class, () -> BoardSize.parse("torus:2x5/1"))
                .getMessage()
                .contains("from 3 to 1000"));
    }
}

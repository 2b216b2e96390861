package minesweeper.ui.board.canvas;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.geometry.Geometry;
import minesweeper.engine.play.Input;
import minesweeper.ui.board.DrawnCell;
import minesweeper.ui.board.Outline;
import minesweeper.ui.board.Tile;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.junit.jupiter.api.Test;

class ViewportTest {
    private static List<Viewport> views() {
        List<Viewport> views = new ArrayList<>();
        for (Shape shape : Shapes.all()) {
            for (int cell : new int[] {12, 19}) {
                views.add(Viewport.whole(new BoardSize(4, 3, 0, shape), cell));
                views.add(new Viewport(new BoardSize(9, 8, 0, shape), cell, 3, 1, 3, 3));
                views.add(new Viewport(new BoardSize(9, 8, 0, shape), cell, 6, 5, 3, 3));
            }
        }
        return views;
    }

    @Test
    void aClickGivesTheGameTheCellThatIsDrawnUnderIt() {
        for (Viewport view : views()) {
            Geometry game = new Geometry(view.size(), Input.CELL_SIZE);
            for (int y = -2; y < view.height() + 2; y++) {
                for (int x = -2; x < view.width() + 2; x++) {
                    Point input = view.toInput(game, x, y);
                    assertEquals(view.cellAt(x, y), game.cellAt(input.x, input.y), view.size()::toString);
                }
            }
        }
    }

    @Test
    void everyCellInSightIsWholeAndIsHitInItsMiddle() {
        for (Viewport view : views()) {
            Rectangle canvas = new Rectangle(0, 0, view.width(), view.height());
            List<DrawnCell> drawn = view.drawnCells(view.cellsInSight());
            assertEquals(view.places().width * view.places().height, drawn.size());
            for (DrawnCell one : drawn) {
                Outline outline = one.outline();
                assertEquals(outline.bounds(), canvas.intersection(outline.bounds()));
                assertEquals(outline.square(), outline.bounds().intersection(outline.square()));
                assertEquals(one.cell(), view.cellAt((int) outline.centreX(), (int) outline.centreY()));
                assertTrue(view.outlines(one.cell()).contains(outline));
            }
        }
    }

    @Test
    void anAreaIsPaintedWithEveryCellThatReachesIntoIt() {
        for (Viewport view : views()) {
            for (DrawnCell one : view.drawnCells(view.cellsInSight())) {
                Rectangle box = one.outline().bounds();
                for (int corner = 0; corner < 4; corner++) {
                    var pixel = new Rectangle(
                            box.x + corner % 2 * (box.width - 1), box.y + corner / 2 * (box.height - 1), 1, 1);
                    assertTrue(view.drawnCells(view.nearestCells(view.placesIn(pixel)))
                            .contains(one));
                }
            }
        }
    }

    @Test
    void aCornerOfATorusIsDrawnFourTimes() {
        Viewport view = Viewport.whole(BoardSize.parse("torus:4x3/0"), 10);
        assertEquals(4, view.outlines(0).size());
        assertEquals(11, view.cellAt(0, 0));
    }

    @Test
    void squaresGiveTheInputsThatTheyAlwaysGave() {
        Viewport view = Viewport.whole(BoardSize.BEGINNER, 12);
        assertEquals(new Point(2, -2), view.toInput(new Geometry(view.size(), 16), 2, -1));
    }

    @Test
    void everyNumberHasItsTile() {
        for (int number = 0; number <= Shape.MOST_NEIGHBOURS; number++) {
            assertEquals("OPEN_" + number, Tile.open(number).name());
            assertEquals(number, Tile.open(number).number());
        }
        assertEquals(-1, Tile.WRONG_FLAG.number());
    }
}

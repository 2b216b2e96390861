package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.Tiling;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Game;
import minesweeper.session.tabs.board.BoardContent;
import minesweeper.ui.board.Outline;
import minesweeper.ui.board.Tile;
import minesweeper.ui.board.canvas.AccessibleGrid;
import minesweeper.ui.board.canvas.BoardCanvas;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.canvas.Pixels;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.extensions.Dealers;
import minesweeper.ui.board.extensions.Skins;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.board.tab.BoardTab;
import org.eclipse.core.runtime.ContributorFactoryOSGi;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.osgi.framework.FrameworkUtil;

class ShapedBoardTest {
    private static final String SQUARES_ONLY = """
            <plugin>
              <extension id="a" point="minesweeper.ui.board.skins">
                <skin id="old" class="minesweeper.ui.board.skins.ModernSkin"/></extension>
              <extension id="b" point="minesweeper.ui.board.dealers">
                <dealer id="old" shapes="square torus" class="minesweeper.ui.board.extensions.SafeStartDealer"/></extension>
              <extension id="c" point="minesweeper.ui.board.overlays">
                <overlay id="old" show="always" helps="false" class="minesweeper.ui.board.overlays.PointerTrail"/></extension>
            </plugin>""";

    /** A shape that the canvas has never heard of. */
    private static final Shape BRICKS = new Shape() {
        private final Tiling tiling = new Tiling(0.75, 1, 2, 1, List.of(Tiling.Corner.all(0, 0, 2, 0, 2, 1, 0, 1)));

        @Override
        public String id() {
            return "bricks";
        }

        @Override
        public List<Offset> offsets(int x, int y) {
            return Shapes.HEX.offsets(x, y);
        }

        @Override
        public Tiling tiling() {
            return tiling;
        }

        @Override
        public String label() {
            return "Bricks";
        }

        @Override
        public String explanation() {
            return "Like a wall.";
        }
    };

    private final List<Runnable> undo = new ArrayList<>();

    @AfterEach
    void tidyUp() {
        Collections.reverse(undo);
        undo.forEach(Runnable::run);
    }

    @Test
    void aClickOpensTheCellUnderItAndItsNumberLightsUpWhatItCounts() {
        undo.add(Shapes.add(BRICKS));
        BoardTab tab = open(Shapes.SQUARE);
        for (Shape shape : Shapes.all()) {
            tab.show(game(shape));
            BoardCanvas canvas = tab.panel().cells();
            BoardSize size = canvas.tiles().size();
            int number = size.cell(0, 2);
            send(canvas, SWT.MouseDown, number);
            send(canvas, SWT.MouseUp, number);
            assertTrue(canvas.tiles().at(number).number() > 0, shape.id());

            Pixels before = painted(canvas);
            send(canvas, SWT.MouseMove, number);
            Pixels after = painted(canvas);
            for (int cell = 0; cell < size.cells(); cell++) {
                Outline outline = canvas.viewport().outline(cell);
                int middle = (int) outline.centreY() * before.width() + (int) outline.centreX();
                boolean lit = !size.isSquare() && cell != number && size.isNear(number, cell);
                assertEquals(lit, before.argb()[middle] != after.argb()[middle], shape.id() + " " + cell);
            }
            canvas.notifyListeners(SWT.MouseExit, new Event());
        }
    }

    @Test
    void aScreenReaderHearsTheShapeAndWhatANumberCounts() {
        BoardTab tab = open(Shapes.KNIGHT);
        tab.session().orElseThrow().open(0);
        var grid = new AccessibleGrid(tab.panel().cells(), tab.cursor());
        tab.cursor().moveTo(0);
        assertTrue(grid.description().contains(Shapes.KNIGHT.explanation()));
        assertEquals(
                "Row 1, column 1: 1. It counts 2 unopened cells. Row 2, column 3: covered. Row 3, column 2: covered.",
                grid.name());
    }

    @Test
    void aPlugInIsUsedOnlyOnTheShapesThatItKnows() throws Exception {
        contribute();
        assertSame(
                Skins.get("classic"),
                new Look(Skins.get("old"), false).on(Shapes.TORUS).skin());
        assertSame(
                Skins.get("old"),
                new Look(Skins.get("old"), false).on(Shapes.SQUARE).skin());

        Dealing old = new Dealing("old");
        assertTrue(Dealers.all(Shapes.TORUS).contains(old));
        assertFalse(Dealers.all(Shapes.HEX).contains(old));
        assertEquals(Dealing.SAFE, Dealers.orOurs(old, Shapes.HEX));

        BoardTab tab = open(Shapes.SQUARE);
        Tabs.await(true, () -> tab.overlays().isShown("old"));
        tab.show(game(Shapes.HEX));
        assertFalse(tab.overlays().isShown("old"));
        assertEquals(Optional.empty(), tab.overlays().show("old"));
        tab.show(game(Shapes.SQUARE));
        Tabs.await(true, () -> tab.overlays().isShown("old"));
    }

    private void contribute() throws ReflectiveOperationException {
        IExtensionRegistry registry = Platform.getExtensionRegistry();
        Object token = Tabs.hiddenField(registry, "userToken");
        registry.addContribution(
                new ByteArrayInputStream(SQUARES_ONLY.getBytes(StandardCharsets.UTF_8)),
                ContributorFactoryOSGi.createContributor(FrameworkUtil.getBundle(Tile.class)),
                false,
                "old",
                null,
                token);
        undo.add(() -> Stream.of("a", "b", "c")
                .forEach(id -> registry.removeExtension(registry.getExtension("minesweeper.ui.board." + id), token)));
    }

    private BoardTab open(Shape shape) {
        BoardTab tab = Boards.open(Workbench.page(), game(shape)).orElseThrow();
        undo.add(() -> Tabs.close(tab));
        Workbench.settle();
        return tab;
    }

    private static BoardContent game(Shape shape) {
        return GameFactory.of(Workbench.page())
                .given(Minefield.of(new BoardSize(5, 5, 2, shape), 11, 17), Game.NO_CELL);
    }

    /** On a torus it aims at the cell's last copy, in the ring. */
    private static void send(BoardCanvas canvas, int type, int cell) {
        List<Outline> outlines = canvas.viewport().outlines(cell);
        Event event = new Event();
        event.button = type == SWT.MouseMove ? 0 : 1;
        event.x = (int) outlines.get(outlines.size() - 1).centreX();
        event.y = (int) outlines.get(outlines.size() - 1).centreY();
        canvas.notifyListeners(type, event);
    }

    private static Pixels painted(BoardCanvas canvas) {
        Rectangle area = canvas.getClientArea();
        Image image = new Image(canvas.getDisplay(), area.width, area.height);
        Event event = new Event();
        event.setBounds(area);
        event.gc = new GC(image);
        canvas.notifyListeners(SWT.Paint, event);
        event.gc.dispose();
        Pixels pixels = Pixels.of(image.getImageData());
        image.dispose();
        return pixels;
    }
}

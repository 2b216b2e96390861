package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Set;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.PracticeReason;
import minesweeper.session.GameSession;
import minesweeper.ui.board.canvas.BoardCanvas;
import minesweeper.ui.board.tab.BoardTab;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Reads the odds off the screen: S is safe, M a mine, % any other figure, and a dot is a cell without one. */
class OddsOverlayTest {
    private static final String ODDS = "minesweeper.odds";
    private static final String OVERLAY = "minesweeper.overlay.odds";
    private static final String AT_FIRST = "%...../%...../S...MS/SS%%SS";
    private static final String NONE = "....../....../....../......";

    private BoardTab tab;
    private GameSession session;

    @BeforeAll
    static void needsTheSolver() {
        Workbench.assumeAnalysis();
    }

    @BeforeEach
    void showTheOdds() throws Exception {
        tab = Sample.begin();
        session = tab.session().orElseThrow();
        Workbench.execute(ODDS);
        Tabs.await(AT_FIRST, this::figures);
    }

    @AfterEach
    void closeTheTab() {
        Tabs.close(tab);
    }

    @Test
    void theFiguresFollowAMoveAndItsUndoing() throws Exception {
        session.open(Sample.BOTTOM_LEFT);
        Tabs.await("M...../....../....MS/..MSSS", this::figures);
        session.undo();
        Tabs.await(AT_FIRST, this::figures);
    }

    @Test
    void switchedOffTheyGoAndTheGameStaysPractice() throws Exception {
        Workbench.execute(ODDS);
        Tabs.await(NONE, this::figures);
        assertTrue(session.practiceReasons().contains(PracticeReason.OVERLAY));
    }

    @Test
    void leftOnTheyMakeTheNextGamePracticeToo() {
        tab.newGame();
        assertEquals(Set.of(PracticeReason.OVERLAY), tab.session().orElseThrow().practiceReasons());
    }

    @Test
    void aPauseHidesThem() throws Exception {
        session.pause();
        Tabs.await(true, () -> !figures().contains("S"));
        // The veil lets a little through, so the board must look just as it does without them.
        byte[] paused = pixels().data;
        assertTrue(tab.overlays().isShown(OVERLAY));
        tab.overlays().hide(OVERLAY);
        assertArrayEquals(paused, pixels().data);
    }

    private ImageData pixels() {
        BoardCanvas canvas = tab.panel().cells();
        canvas.update();
        Workbench.settle();
        Point size = canvas.getSize();
        Image image = new Image(canvas.getDisplay(), size.x, size.y);
        GC gc = new GC(canvas);
        gc.copyArea(image, 0, 0);
        gc.dispose();
        ImageData pixels = image.getImageData();
        image.dispose();
        return pixels;
    }

    private String figures() {
        ImageData pixels = pixels();
        BoardSize board = session.game().size();
        var rows = new StringBuilder();
        for (int cell = 0; cell < board.cells(); cell++) {
            rows.append(cell > 0 && board.x(cell) == 0 ? "/" : "");
            rows.append(figure(pixels, tab.panel().cells().viewport().bounds(cell)));
        }
        return rows.toString();
    }

    /** A figure is lettering on a coloured ground, which is pale unless the cell is certain. */
    private static char figure(ImageData pixels, Rectangle cell) {
        int edge = cell.width / 8;
        int ground = pixels.getPixel(cell.x + edge, cell.y + edge);
        float[] hsb = pixels.palette.getRGB(ground).getHSB();
        boolean lettered = IntStream.range(edge, cell.width - edge)
                .anyMatch(x -> pixels.getPixel(cell.x + x, cell.y + cell.height / 2) != ground);
        if (hsb[1] < 0.3 || !lettered) {
            return '.';
        }
        if (hsb[1] < 0.5) {
            return '%';
        }
        return hsb[0] > 60 && hsb[0] < 180 ? 'S' : 'M';
    }
}

package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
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
import org.eclipse.swt.graphics.RGB;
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
    void theyAreOffInTheNextGameWhichIsRanked() {
        tab.newGame();
        assertFalse(tab.overlays().isShown(OVERLAY));
        assertEquals(Set.of(), tab.session().orElseThrow().practiceReasons());
    }

    @Test
    void withoutRedAndGreenASafeCellStillDiffersFromAMineInLightnessAndInShape() {
        ImageData pixels = pixels();
        Rectangle mine = tab.panel().cells().viewport().bounds(Sample.PLAIN_MINE);
        Rectangle safe = tab.panel().cells().viewport().bounds(Sample.PLAIN_MINE + 1);
        int edge = mine.width / 8;
        double dark = seenByDeuteranope(pixels, mine.x + edge, mine.y + edge);
        double light = seenByDeuteranope(pixels, safe.x + edge, safe.y + edge);
        assertTrue((light + 0.05) / (dark + 0.05) >= 3, light + " beside " + dark);

        double between = (light + dark) / 2;
        int side = mine.width - 2 * edge;
        long inkInOnlyOne = IntStream.range(0, side * side)
                .filter(i -> seenByDeuteranope(pixels, mine.x + edge + i % side, mine.y + edge + i / side) > between
                        != seenByDeuteranope(pixels, safe.x + edge + i % side, safe.y + edge + i / side) < between)
                .count();
        assertTrue(inkInOnlyOne > side * side / 8, inkInOnlyOne + " pixels");
    }

    /** Returns the luminance of a pixel after the simulation of deuteranopia by Machado, Oliveira and Fernandes. */
    private static double seenByDeuteranope(ImageData pixels, int x, int y) {
        RGB rgb = pixels.palette.getRGB(pixels.getPixel(x, y));
        double r = Math.pow(rgb.red / 255.0, 2.2);
        double g = Math.pow(rgb.green / 255.0, 2.2);
        double b = Math.pow(rgb.blue / 255.0, 2.2);
        return 0.2126 * (0.367 * r + 0.861 * g - 0.228 * b)
                + 0.7152 * (0.280 * r + 0.673 * g + 0.047 * b)
                + 0.0722 * (-0.012 * r + 0.043 * g + 0.969 * b);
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

    /** A figure or a sign stands on a ground that is green if safe, dark if a mine, and otherwise pale. */
    private static char figure(ImageData pixels, Rectangle cell) {
        int edge = cell.width / 8;
        int ground = pixels.getPixel(cell.x + edge, cell.y + edge);
        float[] hsb = pixels.palette.getRGB(ground).getHSB();
        boolean lettered = IntStream.range(edge, cell.width - edge)
                .anyMatch(x -> pixels.getPixel(cell.x + x, cell.y + cell.height / 2) != ground);
        if (hsb[1] < 0.1 || !lettered) {
            return '.';
        }
        return hsb[0] > 120 && hsb[0] < 180 ? 'S' : hsb[2] < 0.8 ? 'M' : '%';
    }
}

package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import minesweeper.session.GameSession;
import minesweeper.ui.board.Tile;
import minesweeper.ui.board.canvas.BoardCanvas;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LossExplanationTest {
    private static final String HINT = "minesweeper.hint";
    private static final String BLAME = "The flag at A was wrong, so opening the cells around the 1 at B hit a mine.";

    private final IPreferenceStore preferences = Workbench.services().settings().store();
    private final String wayBefore = preferences.getString(Settings.WAY);
    private BoardTab tab;

    @BeforeAll
    static void needsTheSolver() {
        Workbench.assumeAnalysis();
    }

    @BeforeEach
    void beALearnerWithoutTheMessageAndTheAnimation() {
        preferences.setValue(Settings.WAY, Settings.WAY_TEACH);
        preferences.setValue(Settings.END_MESSAGE, false);
        preferences.setValue(Settings.ANIMATIONS, false);
    }

    @AfterEach
    void closeTheTab() {
        preferences.setValue(Settings.WAY, wayBefore);
        preferences.setToDefault(Settings.END_MESSAGE);
        preferences.setToDefault(Settings.ANIMATIONS);
        Tabs.close(tab);
    }

    @Test
    void aChordOnAWrongFlagIsExplainedAndTheFlagStaysInSight() throws Exception {
        tab = Sample.begin(0, ".......", ".......", ".......", ".......", ".......", ".....*.", "*.....*");
        int flag = cell(6, 5);
        session().mark(flag);
        List<RGB> flagged = middleOf(flag);
        Workbench.execute(HINT);
        Workbench.execute(HINT);
        Tabs.await(true, () -> caption().startsWith("The flag at A is wrong."));
        assertEquals(flagged, middleOf(flag));

        session().open(cell(5, 4));
        Tabs.await(BLAME, this::caption);
        Workbench.execute(HINT);
        Tabs.await("The 1 at C touches only one covered cell, so D is a mine.", this::caption);
        Workbench.execute(HINT);
        assertEquals("The 1 at B already has its mine at D, so A is safe.", caption());
        Workbench.execute("minesweeper.hintBack");
        Workbench.execute("minesweeper.hintBack");
        assertEquals(BLAME, caption());
        assertEquals(Tile.WRONG_FLAG, tab.panel().cells().tiles().at(flag));
    }

    @Test
    void theFirstHintOnALostGameShowsWhyTheCellWasAMine() throws Exception {
        tab = Sample.begin();
        session().open(Sample.PLAIN_MINE);
        Workbench.execute(HINT);
        Tabs.await("The 1 at B touches only one covered cell, so A is a mine.", this::caption);
    }

    @Test
    void inTheClassicGameWhyStartsWithWhatHappened() throws Exception {
        preferences.setValue(Settings.WAY, wayBefore);
        tab = Sample.begin();
        session().open(Sample.PLAIN_MINE);
        Workbench.execute(HINT);
        Tabs.await("The numbers showed that A was a mine.", this::caption);
    }

    @Test
    void aWonGameHasNoHintThoughItsMinesHadNoFlags() throws Exception {
        tab = Sample.begin(0, "...", "...", "..*");
        Workbench.execute(HINT);
        assertTrue(caption().endsWith("There is nothing left to find."), caption());
    }

    @Test
    void aWrongFlagThatTheNumbersCouldNotJudgeIsCalledAGuess() throws Exception {
        tab = Sample.begin(4, "*.", "..", "..");
        session().mark(1);
        session().open(2);
        Workbench.execute(HINT);
        Tabs.await(true, () -> caption().endsWith("flag a cell only when you are sure."));
    }

    @Test
    void aGuessThatCouldNotBeAvoidedIsCalledBadLuck() throws Exception {
        tab = Sample.begin(4, "*.", "..", "..");
        session().open(0);
        Workbench.execute(HINT);
        Tabs.await(true, () -> caption().endsWith("That was bad luck, not a mistake."));
    }

    @Test
    void theFirstHintAfterANeedlessGuessShowsWhyAnotherCellWasSafe() throws Exception {
        tab = Sample.begin();
        session().open(0);
        Workbench.execute(HINT);
        Tabs.await(true, () -> caption().endsWith("is a mine."));
        Workbench.execute(HINT);
        assertTrue(caption().contains("already has its mine") && caption().endsWith("is safe."), caption());
    }

    private GameSession session() {
        return tab.session().orElseThrow();
    }

    private int cell(int x, int y) {
        return session().game().size().cell(x, y);
    }

    private String caption() {
        return tab.panel().caption().text();
    }

    /** Returns the pixels of the middle fifth of a cell. */
    private List<RGB> middleOf(int cell) {
        BoardCanvas canvas = tab.panel().cells();
        Workbench.settle();
        canvas.update();
        Rectangle box = canvas.viewport().bounds(cell);
        int side = box.width / 5;
        Image image = new Image(canvas.getDisplay(), side, side);
        GC gc = new GC(canvas);
        gc.copyArea(image, box.x + 2 * side, box.y + 2 * side);
        gc.dispose();
        ImageData pixels = image.getImageData();
        image.dispose();
        return IntStream.range(0, side * side)
                .mapToObj(i -> pixels.palette.getRGB(pixels.getPixel(i % side, i / side)))
                .toList();
    }
}

package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.play.PracticeReason;
import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.board.incoming.BoardFiles;
import minesweeper.ui.board.tab.BoardTab;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Spinner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PositionEditorTest {
    private static final String BEGUN = "6x4/3\n?10000\n?10111\n?112??\n??????\n";

    private BoardTab game;
    private BoardPanel panel;

    @BeforeAll
    static void needsTheEditor() {
        Workbench.assumeAnalysis();
    }

    @BeforeEach
    void openTheSamplePosition() throws Exception {
        game = Sample.begin();
        Workbench.execute("minesweeper.openPosition");
        panel = shownPanel();
        Tabs.await("6 cells are certainly safe, and 1 is certainly a mine.", panel.caption()::text);
    }

    @AfterEach
    void closeBothTabs() throws Exception {
        Workbench.execute("minesweeper.closeTab");
        assertTrue(panel.isDisposed());
        Tabs.close(game);
    }

    @Test
    void itHoldsTheGamesPositionAndMakesTheGamePractice() throws Exception {
        assertEquals(BEGUN, copied());
        assertTrue(game.session().orElseThrow().practiceReasons().contains(PracticeReason.EXPORTED));
    }

    @Test
    void clicksAndDigitsEditCellsAndUndoTakesEachEditBack() throws Exception {
        click(Sample.PLAIN_MINE, 3);
        click(Sample.BOTTOM_LEFT, 1);
        assertEquals("6x4/3\n?10000\n?10111\n?112F?\n0?????\n", copied());
        type('2');
        assertEquals("6x4/3\n?10000\n?10111\n?112F?\n2?????\n", copied());
        Workbench.execute("minesweeper.undo");
        Workbench.execute("minesweeper.undo");
        assertEquals("6x4/3\n?10000\n?10111\n?112F?\n??????\n", copied());
        Workbench.execute("minesweeper.undo");
        Workbench.execute("minesweeper.undo");
        assertEquals(BEGUN, copied());
        assertEquals(Sample.BEGUN, Sample.rows(game));
    }

    @Test
    void typingMovesOnAndIntoTheNextRow() throws Exception {
        click(Sample.PLAIN_MINE, 3);
        "f1x17\b3".chars().forEach(key -> type((char) key));
        assertEquals("6x4/3\n?10000\n?10111\n?112F1\n?13???\n", copied());
    }

    @Test
    void aPositionWithoutItsNumberOfMinesAsksForIt() throws Exception {
        BoardFiles.openText(Workbench.page(), "x1....\nx1.111\nx112xx\nxxxxxx", "");
        Tabs.await(true, () -> shownPanel().caption().text().startsWith("How many mines"));
        Spinner mines =
                Workbench.visible(Spinner.class, Workbench.window().getShell()).get(2);
        mines.setSelection(3);
        mines.notifyListeners(SWT.DefaultSelection, new Event());
        Tabs.await(
                "6 cells are certainly safe, and 1 is certainly a mine.",
                shownPanel().caption()::text);
        assertEquals(BEGUN, copied());
        Workbench.execute("minesweeper.closeTab");
    }

    @Test
    void trianglesTakeNumbersUpToTwelveAndAnotherShapeCoversThose() throws Exception {
        choose(Shapes.TRIANGLE);
        click(Sample.BOTTOM_LEFT, 1);
        "9aBcd6".chars().forEach(key -> type((char) key));
        assertEquals("triangle:6x4/3\n?10000\n?10111\n?112??\n9abc6?\n", copied());
        choose(Shapes.HEX);
        assertEquals("hex:6x4/3\n?10000\n?10111\n?112??\n????6?\n", copied());
        click(Sample.BOTTOM_LEFT + 4, 1);
        type('7');
        assertEquals("hex:6x4/3\n?10000\n?10111\n?112??\n??????\n", copied());
    }

    private static void choose(Shape shape) {
        Combo shapes =
                Workbench.visible(Combo.class, Workbench.window().getShell()).get(0);
        shapes.select(Shapes.all().indexOf(shape));
        shapes.notifyListeners(SWT.Selection, new Event());
    }

    private static BoardPanel shownPanel() {
        return Workbench.visible(BoardPanel.class, Workbench.window().getShell())
                .get(0);
    }

    @Test
    void theSolverAnswersEachEdit() throws Exception {
        click(Sample.BOTTOM_LEFT, 1);
        type('8');
        Tabs.await(true, () -> panel.caption().text().startsWith("This position is impossible: the number at A"));
        Workbench.execute("minesweeper.undo");
        Tabs.await("5 cells are certainly safe, and 1 is certainly a mine.", panel.caption()::text);
    }

    @Test
    void aHintPointsAtNumbersAndThenGivesTheAnswer() throws Exception {
        Workbench.execute("minesweeper.hint");
        Tabs.await(true, () -> panel.caption().text().startsWith("Start by looking at the framed number"));
        Workbench.execute("minesweeper.hint");
        Tabs.await("The 1 at A touches only one covered cell, so B is a mine.", panel.caption()::text);
    }

    private void click(int cell, int button) {
        Rectangle bounds = panel.cells().viewport().bounds(cell);
        Event event = new Event();
        event.x = bounds.x + bounds.width / 2;
        event.y = bounds.y + bounds.height / 2;
        panel.cells().notifyListeners(SWT.MouseMove, event);
        event.button = button;
        panel.cells().notifyListeners(SWT.MouseDown, event);
    }

    private void type(char key) {
        Event event = new Event();
        event.character = key;
        event.keyCode = key;
        panel.cells().notifyListeners(SWT.KeyDown, event);
    }

    private String copied() throws Exception {
        Workbench.execute("minesweeper.copyPosition");
        Clipboard clipboard = new Clipboard(panel.getDisplay());
        try {
            return (String) clipboard.getContents(TextTransfer.getInstance());
        } finally {
            clipboard.dispose();
        }
    }
}

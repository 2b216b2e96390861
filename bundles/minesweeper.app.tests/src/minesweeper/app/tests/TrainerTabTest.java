package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import minesweeper.session.FollowThrough;
import minesweeper.ui.board.Tile;
import minesweeper.ui.board.canvas.BoardCanvas;
import minesweeper.ui.board.tab.BoardTab;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.keys.IBindingService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The lessons and the journey's stages have the same board and buttons as the trainer. */
class TrainerTabTest {
    private BoardCanvas cells;
    private Control tab;

    @BeforeAll
    static void needsTheSolver() {
        Workbench.assumeAnalysis();
    }

    @BeforeEach
    void openTheTrainer() throws Exception {
        Workbench.execute("minesweeper.trainer");
        cells = Workbench.visible(BoardCanvas.class, Workbench.window().getShell())
                .get(0);
        tab = cells.getParent().getParent();
        Tabs.await(true, () -> labels().contains("Your move"));
    }

    @AfterEach
    void closeIt() {
        Workbench.page().closeEditor(Workbench.page().getActiveEditor(), false);
        Workbench.services().settings().store().setToDefault("trainer.pattern");
        Workbench.services().settings().store().setToDefault("trainer.drill");
        Workbench.services().settings().store().setToDefault("trainer.cell");
    }

    @Test
    void aNewcomerStartsOnWhatTheLessonsHaveCovered() {
        assertEquals(
                "What I have learnt", Workbench.visible(Combo.class, tab).get(0).getText());
    }

    @Test
    void aClickJustAfterAPositionAppearsIsNoAnswer() throws Exception {
        Workbench.execute("minesweeper.pause");
        long start = System.nanoTime();
        Workbench.execute("minesweeper.pause");
        Rectangle covered = aCoveredCell();
        send(cells, SWT.MouseDown, covered);
        assumeTrue(System.nanoTime() - start < FollowThrough.LENGTH.toNanos(), "The machine is too busy");
        send(cells, SWT.MouseUp, covered);
        assertTrue(labels().contains("Your move"), labels().toString());
    }

    @Test
    void aKeyShowsTheCursorBeforeItAnswersOnACellThatNothingPointsAt() throws Exception {
        Rectangle covered = aCoveredCell();
        Thread.sleep(FollowThrough.LENGTH.toMillis());
        send(cells, SWT.MouseMove, covered);
        send(cells, SWT.MouseExit, covered);

        Workbench.execute("minesweeper.openCell");

        assertTrue(labels().contains("Your move"), labels().toString());
    }

    @Test
    void aControlThatTabLeadsToGetsTheKeysUntilTheBoardHasTheFocusAgain() throws Exception {
        IBindingService bindings = Workbench.window().getService(IBindingService.class);
        KeySequence space = KeySequence.getInstance("SPACE");
        cells.getShell().forceActive();
        cells.setFocus();
        Tabs.await(true, cells::isFocusControl);
        assertTrue(bindings.isPerfectMatch(space));

        cells.traverse(SWT.TRAVERSE_TAB_NEXT, new Event());
        Tabs.await(false, () -> bindings.isPerfectMatch(space));
        assertTrue(tab.getDisplay().getFocusControl() instanceof Button);

        cells.setFocus();
        Tabs.await(true, () -> bindings.isPerfectMatch(space));
    }

    @Test
    void theSecondHalfOfADoubleClickPressesNoButton() throws Exception {
        Button sprint = Workbench.visible(Button.class, tab).stream()
                .filter(button -> button.getText().equals("Sprint"))
                .findFirst()
                .orElseThrow();
        // The buttons of a tab that has only just opened are guarded too.
        Thread.sleep(FollowThrough.LENGTH.toMillis());
        long start = System.nanoTime();
        for (int click = 0; click < 2; click++) {
            send(sprint, SWT.MouseDown, sprint.getBounds());
            assumeTrue(System.nanoTime() - start < FollowThrough.LENGTH.toNanos(), "The machine is too busy");
            send(sprint, SWT.Selection, sprint.getBounds());
        }
        Tabs.await("Stop", sprint::getText);
    }

    @Test
    void aSprintEndsOnItsFirstMissWithTheExplanation() throws Exception {
        press("Sprint");
        Tabs.await(
                true,
                () -> labels().contains("Your move")
                        && labels().stream().anyMatch(label -> label.startsWith("Solved 0")));
        Workbench.execute("minesweeper.newGame");
        press("Stop");
        assertTrue(labels().stream().anyMatch(label -> label.contains("Miss 1 of 1")), labels().toString());
        Tabs.await(true, () -> labels().stream().anyMatch(label -> label.contains("is safe, and here is why")));
    }

    @Test
    void clearingHasTheCellsOfThePlayersGameAndItsFragmentsFollowByThemselves() throws Exception {
        BoardTab game = Tabs.open("...", ".*.", "...");
        game.panel().setZoom(16);
        Workbench.execute("minesweeper.trainer");
        press("Clearing");
        assertEquals(16, cells.viewport().cellSize());
        Workbench.execute("minesweeper.newGame");
        Tabs.await(true, () -> labels().contains("Fragment 1 of 5"));
        Thread.sleep(FollowThrough.LENGTH.toMillis());
        // Opening cell after cell soon hits a mine.
        for (int cell = 0; cell < cells.tiles().size().cells(); cell++) {
            send(cells, SWT.MouseDown, cells.viewport().bounds(cell));
            send(cells, SWT.MouseUp, cells.viewport().bounds(cell));
        }
        Tabs.await(true, () -> labels().contains("Fragment 2 of 5"));
        Workbench.execute("minesweeper.pause");
        assertTrue(IntStream.range(0, cells.tiles().size().cells())
                .allMatch(cell -> cells.tiles().at(cell) == Tile.COVERED));
        Tabs.close(game);
    }

    @Test
    void aClickOnANumberGoesOnFromAnAnswer() throws Exception {
        press("Answer");
        Rectangle number = firstCell(tile -> tile.number() >= 0);
        Tabs.await(true, () -> {
            send(cells, SWT.MouseDown, number);
            send(cells, SWT.MouseUp, number);
            return labels().contains("Your move");
        });
    }

    private Rectangle aCoveredCell() {
        return firstCell(tile -> tile == Tile.COVERED);
    }

    private Rectangle firstCell(Predicate<Tile> wanted) {
        return cells.viewport()
                .bounds(IntStream.iterate(0, cell -> cell + 1)
                        .filter(cell -> wanted.test(cells.tiles().at(cell)))
                        .findFirst()
                        .orElseThrow());
    }

    private void press(String text) {
        Button button = Workbench.visible(Button.class, tab).stream()
                .filter(one -> one.getText().equals(text))
                .findFirst()
                .orElseThrow();
        button.setSelection(true);
        button.notifyListeners(SWT.Selection, new Event());
    }

    private List<String> labels() {
        return Workbench.visible(Label.class, tab).stream().map(Label::getText).toList();
    }

    private static void send(Control control, int type, Rectangle at) {
        Event event = new Event();
        event.button = 1;
        event.x = at.x + at.width / 2;
        event.y = at.y + at.height / 2;
        control.notifyListeners(type, event);
    }
}

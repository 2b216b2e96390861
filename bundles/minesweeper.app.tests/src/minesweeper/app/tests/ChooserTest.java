package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import minesweeper.dealing.noguess.GradedDealer;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Shapes;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Level;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ChooserTest {
    private final Services services = Workbench.services();
    private final BoardTab tab = Tabs.open("*.");

    @AfterEach
    void restoreTheChoice() {
        Tabs.close(tab);
        List.of(Settings.DEALING, Settings.GUESSES, "customLevel")
                .forEach(services.settings().store()::setToDefault);
        services.levels().setLast(services.levels().choiceOf(BoardSize.BEGINNER));
    }

    @Test
    void theBoardTypeAndGuessesThatWereChosenHoldForOtherLevelsToo() throws CommandException {
        Workbench.assumeAnalysis();
        Dialogs.in("minesweeper.chooseGame", dialog -> {
            selectLevel(dialog, "Intermediate");
            List.of("No Guess", "Hard", "Fair Guesses").forEach(label -> tick(dialog, label));
            Dialogs.accept(dialog);
        });
        Dealing chosen = Dealing.graded(Grade.HARD).with(Guesses.FAIR);
        assertEquals(new Level(BoardSize.INTERMEDIATE, chosen), tab.activity().level());
        Workbench.execute("minesweeper.expert");
        assertEquals(new Level(BoardSize.EXPERT, chosen), tab.activity().level());
    }

    @Test
    void typingIntoALevelsSizeMakesItACustomOne() throws CommandException {
        Dialogs.in("minesweeper.chooseGame", dialog -> {
            selectLevel(dialog, "Expert");
            Workbench.visible(Text.class, dialog).get(2).setText("50");
            Dialogs.accept(dialog);
        });
        assertEquals(new BoardSize(30, 16, 50), tab.activity().level().size());
    }

    private static void selectLevel(Shell dialog, String name) {
        var list = Workbench.visible(org.eclipse.swt.widgets.List.class, dialog).get(0);
        list.setSelection(list.indexOf(name));
        list.notifyListeners(SWT.Selection, new Event());
    }

    private static void tick(Shell dialog, String label) {
        Button button = Workbench.visible(Button.class, dialog).stream()
                .filter(one -> one.getText().equals(label))
                .findFirst()
                .orElseThrow();
        button.setSelection(true);
        button.notifyListeners(SWT.Selection, new Event());
    }

    @Test
    void aShapeIsChosenByItsPictureAndOffersOnlyItsGrades() throws CommandException {
        Workbench.assumeAnalysis();
        BoardSize hexagons = BoardSize.parse("hex:beginner");
        Dialogs.in("minesweeper.chooseGame", dialog -> {
            selectLevel(dialog, "Beginner");
            chooseNextShape(dialog);
            tick(dialog, "No Guess");
            for (Grade grade : Grade.values()) {
                assertEquals(
                        List.of(GradedDealer.gradesFor(hexagons).contains(grade)),
                        Workbench.visible(Button.class, dialog).stream()
                                .filter(button -> button.getText().equals(grade.label()))
                                .map(Button::isEnabled)
                                .toList());
            }
            Dialogs.accept(dialog);
        });
        assertEquals(new Level(hexagons, Dealing.NO_GUESS), tab.activity().level());
        Workbench.execute("minesweeper.newGame");
        assertEquals(hexagons, tab.activity().level().size());
        Workbench.execute("minesweeper.expert");
        assertEquals(BoardSize.EXPERT, tab.activity().level().size());
    }

    @Test
    void aReadyMadeSizeTakesTheShapeThatWasChosen() throws CommandException {
        Dialogs.in("minesweeper.chooseGame", dialog -> {
            selectLevel(dialog, "Beginner");
            chooseNextShape(dialog);
            selectLevel(dialog, "10 × 10, 24 mines");
            Dialogs.accept(dialog);
        });
        assertEquals(BoardSize.parse("hex:10x10/24"), tab.activity().level().size());
        assertEquals(Shapes.HEX.explanation(), tab.panel().caption().text());
        assertEquals(Shapes.HEX, Boards.shapeInSight(Workbench.page()));
    }

    private static void chooseNextShape(Shell dialog) {
        Event right = new Event();
        right.keyCode = SWT.ARROW_RIGHT;
        Workbench.visible(Canvas.class, dialog).stream()
                .filter(canvas -> canvas.getClass().getSimpleName().equals("ShapeRow"))
                .forEach(shapes -> shapes.notifyListeners(SWT.KeyDown, right));
    }
}

package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.LocalDate;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import minesweeper.dealing.daily.DailyBoard;
import minesweeper.engine.play.DailySize;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.text.Numerals;
import minesweeper.formats.GameFile;
import minesweeper.formats.boards.BoardCode;
import minesweeper.session.GameSession;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.editor.DailyTabs;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.board.incoming.BoardFiles;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.settings.Settings;
import minesweeper.ui.services.widgets.Clipboards;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.dnd.ImageTransfer;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ShareTest {
    private static final String SHARE = "minesweeper.share";

    private BoardTab tab;

    @AfterEach
    void close() {
        Tabs.close(tab);
        Workbench.services().settings().store().setToDefault(Settings.PLAYER);
        Workbench.services().settings().store().setToDefault(Settings.SHARE_NAMELESS);
    }

    @Test
    void lookingShowsNothingOfARunningGameAndOnlyCopyingMakesItPractice() throws Exception {
        tab = Tabs.open("*.*.", "....");
        GameSession game = tab.session().orElseThrow();
        game.open(1);
        String code = BoardCode.of(new GameFile.Board(game.game().recording().minefield(), Game.NO_CELL));
        Dialogs.in(SHARE, dialog -> {
            choose(dialog, "Board code");
            assertFalse(
                    Workbench.visible(StyledText.class, dialog).get(0).getText().contains(code));
            assertTrue(
                    Workbench.visible(StyledText.class, dialog).get(0).getText().startsWith("Example"));
            assertTrue(says(dialog, "counts as practice"));
        });
        assertFalse(game.practiceReasons().contains(PracticeReason.EXPORTED));

        Dialogs.in(SHARE, dialog -> {
            choose(dialog, "Board code");
            Dialogs.accept(dialog);
            await(dialog::isDisposed);
        });
        assertTrue(game.practiceReasons().contains(PracticeReason.EXPORTED));
        assertTrue(Clipboards.text(tab.display()).orElseThrow().contains(code));
    }

    @Test
    void aWinIsCopiedAsACardOrWithoutTheNameAsATimeThatAPastedBoardTellsOf() throws Exception {
        Workbench.services().settings().store().setValue(Settings.PLAYER, "Ada");
        tab = Tabs.open(".*.");
        win();
        Dialogs.in(SHARE, dialog -> {
            choose(dialog, "Card");
            Dialogs.accept(dialog);
        });
        assertTrue(Clipboards.get(tab.display(), ImageTransfer.getInstance(), ImageData.class)
                .isPresent());

        Dialogs.in(SHARE, dialog -> {
            choose(dialog, "Board code");
            assertTrue(
                    Workbench.visible(StyledText.class, dialog).get(0).getText().contains("Ada"));
            toggle(dialog, "Show the &name");
            Dialogs.accept(dialog);
        });
        assertFalse(Clipboards.text(tab.display()).orElseThrow().contains("Ada"));

        BoardTab sender = tab;
        Workbench.execute("minesweeper.paste");
        Tabs.await(true, () -> Boards.active(Workbench.page()).orElseThrow() != sender);
        tab = Boards.active(Workbench.page()).orElseThrow();
        Tabs.close(sender);
        String time = Numerals.seconds(sender.activity().timeMs());
        assertTrue(tab.panel().caption().text().contains("time to beat on this board is " + time));
        win();
        assertTrue(tab.panel().caption().text().contains(time + " s"));
    }

    @Test
    void everyFormOfTodaysBoardButItsFirstCardSaysThatItSpoils() throws Exception {
        DailyBoard daily = DailyBoard.of(LocalDate.now(), DailySize.SMALL);
        tab = Boards.open(
                        Workbench.page(), GameFactory.of(Workbench.page()).given(daily.minefield(), daily.firstCell()))
                .orElseThrow();
        tab.session().orElseThrow().open(daily.firstCell());
        Dialogs.in(SHARE, dialog -> {
            awaitPreview(dialog);
            assertFalse(says(dialog, "spoils"));
            toggle(dialog, "Show the &board");
            assertTrue(says(dialog, "spoils"));
            toggle(dialog, "Show the &board");
            choose(dialog, "Web page");
            assertTrue(says(dialog, "spoils"));
        });
    }

    @Test
    void theCodeOfTodaysBoardOpensAsTheDailyBoardOnceAndTellsTheTimeToBeat() throws Exception {
        DailyBoard daily = DailyBoard.of(LocalDate.now(), DailySize.SMALL);
        GameFile.Board board = new GameFile.Board(daily.minefield(), Game.NO_CELL);
        BoardFiles.openText(Workbench.page(), BoardCode.of(board.toBeat(7210)), "");
        await(() -> Boards.active(Workbench.page()).flatMap(DailyTabs::dailyOf).isPresent());
        tab = Boards.active(Workbench.page()).orElseThrow();
        assertTrue(tab.panel().caption().text().contains("7.210"));

        Tabs.close(Tabs.open(".*."));
        BoardFiles.openText(Workbench.page(), BoardCode.of(board.toBeat(6500)), "");
        await(() -> tab.panel().caption().text().contains("6.500"));
        assertEquals(
                OptionalLong.of(6500),
                tab.session().orElseThrow().state().origin().beatMs());
        Dialogs.in(SHARE, dialog -> assertTrue(says(dialog, "counts as helped")));
    }

    private void win() {
        IntStream.of(0, 2).forEach(tab.session().orElseThrow()::open);
    }

    private static void choose(Shell dialog, String form) {
        var forms =
                Workbench.visible(org.eclipse.swt.widgets.List.class, dialog).get(0);
        forms.select(forms.indexOf(form));
        forms.notifyListeners(SWT.Selection, new Event());
        awaitPreview(dialog);
    }

    private static void toggle(Shell dialog, String label) {
        Button box = Workbench.visible(Button.class, dialog).stream()
                .filter(button -> button.getText().equals(label))
                .findFirst()
                .orElseThrow();
        box.setSelection(!box.getSelection());
        box.notifyListeners(SWT.Selection, new Event());
        awaitPreview(dialog);
    }

    private static boolean says(Shell dialog, String words) {
        return Workbench.visible(Label.class, dialog).stream()
                .anyMatch(label -> label.getText().contains(words));
    }

    private static void awaitPreview(Shell dialog) {
        await(() -> !says(dialog, "Making the preview"));
    }

    private static void await(Callable<Boolean> condition) {
        assertDoesNotThrow(() -> Tabs.await(true, condition));
    }
}

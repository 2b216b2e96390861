package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Collectors;
import minesweeper.app.help.HowToPlayDialog;
import minesweeper.app.help.RulesInForce;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Rules;
import minesweeper.session.GameSession;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.levels.NamedLevel;
import minesweeper.ui.board.canvas.Pill;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a board says of itself, and the ways back that it promises. */
class BoardWordsTest {
    private final Settings settings = Workbench.services().settings();
    private final IPreferenceStore store = settings.store();
    private final LevelChoice last = Workbench.services().levels().last();
    private final BoardTab tab = Tabs.open("*.....", "......", "....*.", "..*...");
    private final GameSession begun = tab.session().orElseThrow();

    @BeforeEach
    void begin() {
        begun.open(3);
    }

    @AfterEach
    void tidyUp() {
        List.of(Settings.COUNTERS, Settings.QUESTION_MARKS, Settings.LEFT_CLICK_CHORDS)
                .forEach(store::setToDefault);
        Workbench.services().levels().setLast(last);
        Tabs.close(tab);
    }

    @ParameterizedTest
    @ValueSource(strings = {"minesweeper.openCell", "minesweeper.markCell"})
    void aKeyShowsAnUnseenCursorBeforeItPlaysThere(String command) throws Exception {
        int inputs = begun.game().inputs().size();
        Workbench.execute(command);
        assertEquals(inputs, begun.game().inputs().size());
        Workbench.execute(command);
        assertEquals(inputs + 1, begun.game().inputs().size());
    }

    @Test
    void aResultGetsItsMillisecondsWithTheCounters() throws Exception {
        Minefield mines = begun.game().recording().minefield();
        for (int cell = 0; cell < mines.size().cells(); cell++) {
            if (!mines.isMine(cell)) {
                begun.open(cell);
            }
        }
        assertTrue(words().matches("You won the 6×4/\\d board in \\d+(\\.\\d)? s"), words());
        store.setValue(Settings.COUNTERS, true);
        assertTrue(words().matches(".* in \\d+\\.\\d{3} s"), words());
    }

    @Test
    void aButtonThatHasJustAppearedIgnoresAClick() throws Exception {
        begun.open(0);
        Tabs.await(
                true, () -> ControlSearch.in(tab.panel(), Pill.class).findAny().isPresent());
        Pill newGame = ControlSearch.in(tab.panel(), Pill.class).findFirst().orElseThrow();
        newGame.getParent().setVisible(false);
        newGame.getParent().setVisible(true);
        for (int type : new int[] {SWT.MouseDown, SWT.MouseUp}) {
            var click = new Event();
            click.button = 1;
            newGame.notifyListeners(type, click);
        }
        Workbench.settle();
        assertEquals(begun, tab.session().orElseThrow());
    }

    @Test
    void aChangeOfLevelNamesTheWayBackAndReopenTakesIt() throws Exception {
        Workbench.execute("minesweeper.expert");
        Tabs.await(true, () -> words().startsWith("Undo"));
        Workbench.execute("minesweeper.reopenClosed");
        assertEquals(begun.game().position(), tab.activity().game().position());
    }

    @Test
    void onceTheNewGameIsBegunReopenGivesTheOldOneATabOfItsOwn() throws Exception {
        Workbench.execute("minesweeper.expert");
        tab.session().orElseThrow().open(0);
        Workbench.execute("minesweeper.reopenClosed");
        BoardTab other = Boards.active(Workbench.page()).orElseThrow();
        assertEquals(BoardSize.EXPERT, tab.activity().game().size());
        assertEquals(begun.game().position(), other.activity().game().position());
        Tabs.close(other);
    }

    @Test
    void theCursorJumpsBesideANumberButNotInAPause() throws Exception {
        tab.cursor().moveTo(0);
        Workbench.execute("minesweeper.cursorNext");
        assertEquals(6, tab.cursor().cell());
        begun.pause();
        assertThrows(CommandException.class, () -> Workbench.execute("minesweeper.cursorNext"));
        assertEquals(6, tab.cursor().cell());
    }

    @Test
    void howToPlayDescribesTheSettingsInForce() {
        List<String> classic = List.of("question mark", "Press both mouse buttons", "lose after 999 seconds");
        String before = howToPlay(NamedLevel.of(BoardSize.BEGINNER));
        store.setValue(Settings.QUESTION_MARKS, false);
        store.setValue(Settings.LEFT_CLICK_CHORDS, true);
        String after = howToPlay(new NamedLevel("", BoardSize.BEGINNER, Rules.NO_LIMIT, null));
        assertTrue(classic.stream().allMatch(before::contains), before);
        assertFalse(classic.stream().anyMatch(after::contains), after);
    }

    private String howToPlay(NamedLevel level) {
        var dialog = new HowToPlayDialog(
                Workbench.window().getShell(),
                new RulesInForce(settings, level, level.size().shape()));
        dialog.create();
        String text = ControlSearch.in(dialog.getShell(), Label.class)
                .map(Label::getText)
                .collect(Collectors.joining("\n"));
        dialog.close();
        return text;
    }

    private String words() {
        return tab.panel().caption().text();
    }
}

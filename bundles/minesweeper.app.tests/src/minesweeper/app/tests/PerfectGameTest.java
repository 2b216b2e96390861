package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Status;
import minesweeper.engine.stats.Measure;
import minesweeper.session.GameSession;
import minesweeper.ui.board.counters.CountersPanel;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.board.tab.Watch;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.core.commands.NotEnabledException;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PerfectGameTest {
    private static final String COMMAND = "minesweeper.perfectGame";
    private static final String LINK = "Watch the perfect game";
    private static final String ROWS = "counterRows";

    private final IPreferenceStore preferences =
            Services.of(Workbench.page()).settings().store();

    @AfterEach
    void hideTheCounters() {
        preferences.setToDefault(Settings.COUNTERS);
        preferences.setToDefault(ROWS);
    }

    @Test
    void onlyAFinishedGameGetsItsFewestClicksAndItsPerfectGame() throws Exception {
        Workbench.assumeAnalysis();
        preferences.setValue(ROWS, "clicks,fewest,fewestShare");
        preferences.setValue(Settings.COUNTERS, true);
        BoardTab tab = Tabs.open("...", ".*.", "...");
        GameSession session = tab.session().orElseThrow();
        IntStream.of(0, 1, 2, 3, 5, 6, 7).forEach(session::open);
        Tabs.await("Clicks 7", () -> counters(tab));
        CountersPanel panel =
                Workbench.visible(CountersPanel.class, tab.panel()).get(0);
        assertEquals(Optional.empty(), panel.boundsOf(LINK));

        session.open(8);
        Tabs.await("Clicks 8, Fewest clicks 5, Perfection 63%", () -> counters(tab));

        Rectangle link = panel.boundsOf(LINK).orElseThrow();
        Event release = new Event();
        release.button = 1;
        release.x = link.x + 1;
        release.y = link.y + 1;
        panel.notifyListeners(SWT.MouseUp, release);
        Tabs.await(
                true,
                () -> Boards.active(Workbench.page()).flatMap(BoardTab::watch).isPresent());
        BoardTab perfect = Boards.active(Workbench.page()).orElseThrow();
        Watch watch = perfect.watch().orElseThrow();
        assertTrue(watch.replay().orElseThrow().practice());
        watch.seekBefore(0);
        for (int click = 0; click < 5; click++) {
            assertFalse(watch.game().status().isOver());
            watch.step(1);
        }
        assertEquals(Status.CLEARED, watch.game().status());
        Tabs.await("Clicks 5, Fewest clicks 5, Perfection 100%", () -> counters(perfect));
        Tabs.close(perfect);
        Tabs.close(tab);

        BoardTab unfinished = Tabs.open("...", ".*.", "...");
        unfinished.session().orElseThrow().open(0);
        assertThrows(NotEnabledException.class, () -> Workbench.execute(COMMAND));
        Tabs.close(unfinished);
    }

    @Test
    void anotherShapeGetsNoNumberAndIsToldWhy() throws Exception {
        Workbench.assumeAnalysis();
        preferences.setValue(ROWS, "clicks,fewest");
        preferences.setValue(Settings.COUNTERS, true);
        Minefield field = Minefield.of(BoardSize.parse("hex:3x3/1"), 4);
        BoardTab tab = Boards.open(
                        Workbench.page(), GameFactory.of(Workbench.page()).given(field, Game.NO_CELL))
                .orElseThrow();
        IntStream.of(1, 2, 3, 5, 7, 8, 0, 6).forEach(tab.session().orElseThrow()::open);
        Tabs.await(true, () -> counters(tab).matches("Clicks 8, Fewest clicks [^0-9…]*"));

        Workbench.execute(COMMAND);
        assertTrue(tab.panel().caption().text().contains("only on the classic board of squares"));
        Tabs.close(tab);
    }

    @Test
    void countersThatAreHiddenInPlayHaveNoRowAndTheirComingMovesNoCell() throws Exception {
        preferences.setValue(Settings.COUNTERS, true);
        BoardTab tab = Tabs.open("...", ".*.", "...");
        GameSession session = tab.session().orElseThrow();
        session.open(0);
        CountersPanel panel =
                Workbench.visible(CountersPanel.class, tab.panel()).get(0);
        Tabs.await(true, () -> panel.boundsOf("Time").isPresent());
        assertEquals(Optional.empty(), panel.boundsOf("3BV"));
        Rectangle time = panel.boundsOf("Time").orElseThrow();
        assertEquals(
                time.y + time.height,
                panel.boundsOf(Measure.LEFT_CLICKS.title()).orElseThrow().y);
        Rectangle cells = tab.panel().cells().getBounds();

        session.open(4);
        Tabs.await(true, () -> panel.boundsOf("3BV").isPresent());
        tab.panel().setSide(Optional.of(panel));
        assertEquals(cells, tab.panel().cells().getBounds());
        Tabs.close(tab);
    }

    private static String counters(BoardTab tab) {
        return Workbench.visible(CountersPanel.class, tab.panel()).get(0).text();
    }
}

package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Status;
import minesweeper.session.GameSession;
import minesweeper.session.levels.LevelChoice;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.storage.Storage;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class AutoplayTest {
    private static final String SPEED = "autoplaySpeed";
    private static final String PLAY_ON = "minesweeper.autoplay";

    private final IPreferenceStore preferences = Workbench.services().settings().store();
    private BoardTab tab;

    @BeforeAll
    static void needsTheSolver() {
        Workbench.assumeAnalysis();
    }

    @AfterEach
    void closeTheTab() {
        preferences.setToDefault(SPEED);
        Tabs.close(tab);
    }

    @Test
    void oneMoveIsOneClickOnASafeCell() throws Exception {
        tab = Sample.begin();
        Workbench.execute("minesweeper.solveOne");
        awaitStop();
        assertEquals(2, game().inputs().size());
        assertNotEquals(Sample.BEGUN, Sample.rows(tab));
        assertEquals(Status.RUNNING, game().status());
        assertTrue(session().practiceReasons().contains(PracticeReason.AUTOPLAY));
    }

    @Test
    void certainMovesEndWhereAGuessIsNeeded() throws Exception {
        tab = Sample.begin(2, "*...*.", "......");
        Workbench.execute("minesweeper.solveCertain");
        awaitStop();
        assertEquals("?101?1/?101?1", Sample.rows(tab));
        assertEquals("No move is certain here.", tab.panel().caption().text());
    }

    @Test
    void playingOnWinsWhereNoGuessIsNeeded() throws Exception {
        preferences.setValue(SPEED, "INSTANT");
        tab = Sample.begin();
        Workbench.execute(PLAY_ON);
        awaitStop();
        assertTrue(game().status().isWon(), Sample.rows(tab));
    }

    @Test
    void aGameThatIsPlayedToItsEndIsStoredAsPracticeBecauseOfAutoplay() throws Exception {
        preferences.setValue(SPEED, "INSTANT");
        LevelChoice expert = Workbench.services().levels().choiceOf(BoardSize.EXPERT);
        LevelChoice last = Workbench.services().levels().last();
        tab = Boards.open(Workbench.page(), GameFactory.of(Workbench.page()).newGame(expert))
                .orElseThrow();
        Sample.awaitSolver();
        List<Replay> stored = new ArrayList<>();
        Storage storage = Workbench.services().storage();
        storage.listen(tab.panel(), new Storage.Listener() {
            @Override
            public void gameStored(long id, Replay game) {
                if (game.level().size().equals(BoardSize.EXPERT)) {
                    stored.add(game);
                }
            }
        });
        Workbench.execute(PLAY_ON);
        Tabs.await(1, stored::size);
        assertEquals(Set.of(PracticeReason.AUTOPLAY), stored.get(0).practiceReasons());
        assertEquals(game().position(), stored.get(0).recording().play().position());
        Tabs.await(false, () -> Workbench.timers().stream().anyMatch(timer -> timer.contains("BoardTab")));
        Workbench.services().levels().setLast(last);
    }

    @Test
    void aMoveOfThePlayersStopsIt() throws Exception {
        assertStoppedBy(() -> session().mark(0));
    }

    @Test
    void aPauseStopsItAndLasts() throws Exception {
        assertStoppedBy(() -> session().pause());
        assertTrue(session().isPaused());
    }

    @Test
    void aPauseStopsItHoweverShort() throws Exception {
        assertStoppedBy(() -> {
            session().pause();
            session().resume();
        });
    }

    /** Interrupts right after the solver's first move, however slow the machine. */
    private void assertStoppedBy(Runnable interruption) throws Exception {
        preferences.setValue(SPEED, "FAST");
        tab = Sample.begin();
        List<String> left = new ArrayList<>();
        tab.addListener(new BoardTab.Listener() {
            @Override
            public void positionChanged() {
                tab.removeListener(this);
                Display.getCurrent().timerExec(0, () -> {
                    interruption.run();
                    left.add(Sample.rows(tab));
                });
            }
        });
        Workbench.execute(PLAY_ON);
        Tabs.await(1, left::size);
        awaitStop();
        assertEquals(left.get(0), Sample.rows(tab));
        assertEquals(Status.RUNNING, game().status());
    }

    /** Autoplay is at rest when it neither thinks in a job, nor has an answer or a timer waiting. */
    private static void awaitStop() throws Exception {
        Tabs.await(true, () -> {
            boolean idle = Job.getJobManager().isIdle();
            Workbench.settle();
            return idle
                    && Job.getJobManager().isIdle()
                    && Workbench.timers().stream().noneMatch(timer -> timer.contains("Autoplayer"));
        });
    }

    private GameSession session() {
        return tab.session().orElseThrow();
    }

    private Game game() {
        return session().game();
    }
}

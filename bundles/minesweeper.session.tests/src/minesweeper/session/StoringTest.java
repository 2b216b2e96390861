package minesweeper.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Status;
import org.junit.jupiter.api.Test;

class StoringTest {
    private final World world = new World();
    private final GameSession session = world.begun();

    @Test
    void aGameIsStoredOnceWithItsPlayerAndTheTimeOfItsEnd() {
        world.waitMs(1500);
        session.open(4);
        session.tick();
        session.close();
        assertEquals(
                List.of(new Replay(session.game().recording(), Dealing.SAFE, "Ann", World.START.plusMillis(1500), false)
                        .withId(session.state().id().orElseThrow())),
                world.history);
        assertTrue(session.state().stored());
    }

    @Test
    void aGameWhoseTimeRanOutIsStoredByATickOrByClosing() {
        GameSession closed = world.begun();
        world.waitMs(60_000);
        session.tick();
        closed.close();
        assertEquals(
                List.of(Status.TIMED_OUT, Status.TIMED_OUT),
                world.history.stream()
                        .map(game -> game.recording().play().status())
                        .toList());
    }

    @Test
    void aClosedSessionTakesNoMoreMovesOrTime() {
        session.close();
        world.waitMs(5000);
        session.resume();
        session.open(4);
        session.undo();
        assertEquals("?2???", World.cells(session));
        assertEquals(0, session.timeMs());
    }

    @Test
    void everyGameThatWaitedOnAFullDiskIsStoredInOrderAndHearsOfIt() {
        world.diskFull = true;
        session.open(4);
        GameSession second = world.begun();
        second.open(0);
        assertFalse(session.state().stored());
        world.diskFull = false;
        world.retryStoring();
        assertEquals(List.of(session.replay().orElseThrow(), second.replay().orElseThrow()), world.history);
        assertTrue(session.state().stored() && second.state().stored());
    }

    @Test
    void aRestoredGameIsStoredOnlyIfItNeverWas() {
        session.open(4);
        world.start(session.state());
        assertEquals(1, world.history.size());

        World before = new World();
        before.diskFull = true;
        GameSession unlucky = before.begun();
        unlucky.open(0);
        world.waitMs(86_400_000);
        world.start(unlucky.state());
        assertEquals(unlucky.replay().orElseThrow(), world.history.get(1));
    }

    @Test
    void aLossThatIsStoredLateDoesNotPassForTheGameThatWentOnAfterItsUndo() {
        world.diskFull = true;
        session.open(0);
        session.undo();
        world.diskFull = false;
        world.retryStoring();
        assertEquals(1, world.history.size());
        assertFalse(session.state().stored());
    }

    @Test
    void aGameThatBreaksTheStoreDoesNotKeepLaterOnesOut() {
        WaitingWrites<String> waiting = new WaitingWrites<>();
        List<String> stored = new ArrayList<>();
        waiting.add("first");
        waiting.add("second");
        assertThrows(
                IllegalStateException.class,
                () -> waiting.writeTo(game -> {
                    throw new IllegalStateException();
                }));
        waiting.writeTo(stored::add);
        assertEquals(List.of("second"), stored);
    }
}

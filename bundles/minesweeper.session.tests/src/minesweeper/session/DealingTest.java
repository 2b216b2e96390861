package minesweeper.session;

import static minesweeper.engine.play.InputKind.LEFT_DOWN;
import static minesweeper.engine.play.InputKind.LEFT_UP;
import static minesweeper.engine.play.InputKind.MOVE;
import static minesweeper.engine.play.InputKind.RIGHT_DOWN;
import static minesweeper.engine.play.InputKind.RIGHT_UP;
import static minesweeper.session.World.at;
import static minesweeper.session.World.cells;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Set;
import minesweeper.engine.Deal;
import minesweeper.engine.play.Status;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DealingTest {
    private final World world = new World();
    private final GameSession session = world.dealt();

    @BeforeEach
    void makeTheDealerSlow() {
        world.slowDealer = true;
    }

    @Test
    void noMineExistsBeforeTheFirstOpeningClick() {
        session.mark(0);
        at(session, 1, LEFT_DOWN);
        assertEquals(List.of(), world.requests);
        at(session, 1, LEFT_UP);
        assertEquals(1, world.lastRequest().firstCell());
    }

    @Test
    void theSeedIsChancesUnlessTheGameHasItsOwn() {
        session.open(1);
        world.start(SessionState.seeded(World.LEVEL, World.RULES, 7)).open(1);
        assertEquals(
                List.of(100L, 7L),
                world.requests.stream().map(World.Request::seed).toList());
    }

    @Test
    void theClockStartsWhenTheBoardIsReady() {
        session.open(1);
        world.waitMs(3000);
        world.lastRequest().deal();
        world.waitMs(250);
        assertEquals(250, session.timeMs());
    }

    @Test
    void inputsThatComeWhileTheDealerWorksArePlayedInOrderAfterwards() {
        at(session, 1, LEFT_DOWN, LEFT_UP);
        at(session, 0, MOVE, RIGHT_DOWN, RIGHT_UP);
        at(session, 3, MOVE, LEFT_DOWN, LEFT_UP);
        assertEquals("?????", cells(session));
        world.lastRequest().deal();
        assertEquals("F2?1?", cells(session));
        assertEquals(List.of("waiting", "Dealt", "moved 1", "moved 0", "moved 3"), world.news);
    }

    @Test
    void aButtonThatLosesTheFocusMeanwhileOpensNothing() {
        session.open(1);
        at(session, 0, LEFT_DOWN);
        session.releaseButtons();
        world.lastRequest().deal();
        at(session, 0, LEFT_UP);
        assertEquals("?2???", cells(session));
    }

    @Test
    void aRefusalDropsTheWaitingInputsAndTheNextClickAsksAgain() {
        at(session, 1, LEFT_DOWN, LEFT_UP);
        session.mark(0);
        world.lastRequest().answer().accept(new Deal.Refused("Too dense"));
        assertTrue(session.isUntouched());
        session.open(3);
        world.lastRequest().deal();
        assertEquals("???1?", cells(session));
    }

    @ParameterizedTest
    @ValueSource(strings = {"cancel", "undo", "pause", "close"})
    void anInterruptedDealLaysNoMinesEvenIfTheDealerAnswers(String interruption) {
        session.mark(4);
        at(session, 1, LEFT_DOWN, LEFT_UP);
        Map.<String, Runnable>of(
                        "cancel",
                        session::cancelDealing,
                        "undo",
                        session::undo,
                        "pause",
                        session::pause,
                        "close",
                        session::close)
                .get(interruption)
                .run();
        assertTrue(world.lastRequest().cancelled().getAsBoolean());
        world.lastRequest().deal();
        assertNull(session.game().minefield());
        assertFalse(session.game().isButtonHeld());
        assertEquals("????F", cells(session));
        assertEquals(Set.of(), session.practiceReasons());
    }

    @Test
    void undoingTheFirstClickTakesTheMinesAwaySoTheNextIsSafeToo() {
        world.slowDealer = false;
        session.mark(4);
        session.open(1);
        session.undo();
        session.open(0);
        assertEquals("1???F", cells(session));
        assertEquals(Status.RUNNING, session.game().status());
    }

    @Test
    void aGivenBoardKeepsItsMinesWhenTheFirstClickIsUndone() {
        GameSession given = world.start(SessionState.given(World.MINES, 1, World.RULES));
        given.open(1);
        given.undo();
        assertEquals(World.MINES, given.game().minefield());
    }
}

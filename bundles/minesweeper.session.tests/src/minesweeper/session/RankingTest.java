package minesweeper.session;

import static minesweeper.engine.play.PracticeReason.CRASHED;
import static minesweeper.engine.play.PracticeReason.EXPORTED;
import static minesweeper.engine.play.PracticeReason.GIVEN;
import static minesweeper.engine.play.PracticeReason.HINT;
import static minesweeper.engine.play.PracticeReason.PLAYED_ON;
import static minesweeper.engine.play.PracticeReason.REPEATED;
import static minesweeper.engine.play.PracticeReason.SEEDED;
import static minesweeper.engine.play.PracticeReason.UNDO;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Set;
import minesweeper.engine.Position;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RankingTest {
    private final World world = new World();

    /** Wins a game, and returns the reasons that it is stored with. */
    private Set<PracticeReason> win(GameSession session) {
        session.resume();
        session.open(1);
        session.open(4);
        Replay stored = world.history.get(world.history.size() - 1);
        assertEquals(Status.CLEARED, stored.recording().play().status());
        return stored.practiceReasons();
    }

    @Test
    void aDealtGameWithoutHelpIsRankedEvenAfterAPause() {
        GameSession session = world.begun();
        session.pause();
        assertEquals(Set.of(), win(session));
    }

    @Test
    void aBoardThatCanBeKnownBeforehandIsPractice() {
        assertEquals(Set.of(SEEDED), win(world.start(SessionState.seeded(World.LEVEL, World.RULES, 7))));
        forgetShownBoards();
        assertEquals(Set.of(GIVEN), win(world.start(SessionState.given(World.MINES, 1, World.RULES))));
        assertEquals(Set.of(REPEATED), win(world.start(SessionState.repeated(World.MINES, 1, World.RULES))));
        forgetShownBoards();
        assertEquals(
                Set.of(PLAYED_ON),
                win(world.start(SessionState.playedOn(world.begun().game()))));
    }

    @ParameterizedTest
    @EnumSource(names = {"HINT", "OVERLAY", "AUTOPLAY", "EXPORTED", "UNSAVED"})
    void helpDuringAGameOrItsPauseMakesItPractice(PracticeReason help) {
        GameSession running = world.begun();
        running.note(help);
        assertEquals(Set.of(help), win(running));
        GameSession paused = world.begun();
        paused.pause();
        paused.note(help);
        assertEquals(Set.of(help), win(paused));
    }

    @ParameterizedTest
    @EnumSource(names = {"HINT", "OVERLAY", "AUTOPLAY"})
    void theSolversHelpCountsBeforeTheFirstClickToo(PracticeReason help) {
        GameSession session = world.dealt();
        session.note(help);
        assertEquals(Set.of(help), win(session));
    }

    @Test
    void aBoardWithNoOpenCellHasNothingToGiveAway() {
        GameSession session =
                world.start(SessionState.dealt(World.LEVEL, World.RULES).afterCrash());
        session.note(EXPORTED);
        world.analyse(Position.covered(World.LEVEL.size()));
        assertEquals(Set.of(), win(session));
    }

    @ParameterizedTest
    @EnumSource
    void nothingAfterTheEndChangesAGamesStanding(PracticeReason late) {
        GameSession session = world.begun();
        win(session);
        session.note(late);
        assertEquals(Set.of(), session.replay().orElseThrow().practiceReasons());
    }

    @Test
    void analysingAnEarlierPositionOfTheGameCountsAndAnotherGamesDoesNot() {
        GameSession session = world.begun();
        Position earlier = session.game().position();
        session.open(3);
        world.analyse(earlier.with(1, 1));
        assertEquals(Set.of(), session.practiceReasons());
        world.analyse(earlier);
        assertEquals(Set.of(EXPORTED), session.practiceReasons());
    }

    @Test
    void aLossStaysStoredAsItWasAndPlayAfterItsUndoIsPractice() {
        GameSession session = world.begun();
        session.open(0);
        session.undo();
        assertEquals(Set.of(UNDO), win(session));
        assertEquals(
                List.of(false, true),
                world.history.stream().map(Replay::practice).toList());
    }

    @Test
    void aGameUnderWayIsPracticeAfterACrashAndNotAfterAnExit() {
        assertEquals(Set.of(), win(world.start(world.begun().state())));
        assertEquals(Set.of(CRASHED), win(world.start(world.begun().state().afterCrash())));
    }

    @Test
    void everyReasonIsKeptAndNamed() {
        GameSession session = world.begun();
        session.note(HINT);
        session.mark(0);
        session.undo();
        assertEquals("Practice (hint, undo)", PracticeReason.describe(win(session)));
    }

    private void forgetShownBoards() {
        world.shownOnDisk.clear();
        world.restart();
    }
}

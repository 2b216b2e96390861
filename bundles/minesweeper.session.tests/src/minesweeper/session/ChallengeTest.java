package minesweeper.session;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.DailySize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.engine.play.Status;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.levels.NamedLevel;
import minesweeper.session.tabs.TabSnapshots;
import minesweeper.session.tabs.TabView;
import minesweeper.session.tabs.board.Playing;
import minesweeper.store.progress.DailyAttempt;
import minesweeper.store.tabs.SavedTab;
import org.junit.jupiter.api.Test;

class ChallengeTest {
    /** Opening 1, 3, 5 and 7 wins, each for one 3BV. */
    private static final Minefield ROW = Minefield.of(8, 1, 0, 2, 4, 6);

    private static final LocalDate TODAY = LocalDate.ofInstant(World.START, ZoneId.systemDefault());

    private final World world = new World();

    private GameSession start(Challenge challenge) {
        return world.start(SessionState.challenge(ROW, 1, Rules.CLASSIC, challenge));
    }

    private GameSession daily(LocalDate day) {
        return start(new Challenge.Daily(day, DailySize.BIG, Grade.EASY, 7));
    }

    /** Opens cells a second apart. */
    private GameSession open(GameSession session, int... cells) {
        for (int cell : cells) {
            session.open(cell);
            world.waitMs(1000);
        }
        return session;
    }

    private Ghost ghost(int... cells) {
        GameSession other = open(world.start(SessionState.given(ROW, 1, Rules.CLASSIC)), cells);
        return Ghost.of(other.game().recording());
    }

    @Test
    void theFirstClickOpensTheStartWhereverItLandsAndNoFlagCanBarIt() {
        GameSession session = daily(TODAY);
        World.at(session, 1, InputKind.RIGHT_DOWN, InputKind.RIGHT_UP);
        World.at(session, 20, InputKind.LEFT_DOWN, InputKind.LEFT_UP);
        assertEquals("????????", World.cells(session));
        World.at(session, 6, InputKind.LEFT_DOWN, InputKind.LEFT_UP);
        session.mark(0);
        assertEquals("F2??????", World.cells(session));
        assertEquals(1, session.game().recording().play().startCell());
    }

    @Test
    void aDailyBoardIsEnteredAtItsFirstClickAndItsEndAndIsNeverRanked() {
        open(daily(TODAY), 0, 3, 5, 7);
        assertEquals(
                List.of(
                        new DailyAttempt(
                                TODAY, DailySize.BIG, 7, World.START.plusMillis(0), Status.RUNNING, 0, 25, true, false),
                        new DailyAttempt(
                                TODAY,
                                DailySize.BIG,
                                7,
                                World.START.plusMillis(3000),
                                Status.CLEARED,
                                3000,
                                100,
                                true,
                                false)),
                world.attempts);
        assertEquals(Set.of(PracticeReason.DAILY), world.history.get(0).practiceReasons());
    }

    @Test
    void aDailyBoardThatWasCopiedBeforeItsFirstClickIsHelped() {
        GameSession session = daily(TODAY);
        session.note(PracticeReason.EXPORTED);
        open(session, 0, 3, 5, 7);
        assertEquals(
                new DailyAttempt(
                        TODAY, DailySize.BIG, 7, World.START.plusMillis(3000), Status.CLEARED, 3000, 100, true, true),
                world.attempts.get(1));
    }

    @Test
    void aPastDayAndAHintAreTold() {
        GameSession session = open(daily(TODAY.minusDays(1)), 0);
        session.note(PracticeReason.HINT);
        open(session, 3, 4);
        assertEquals(
                new DailyAttempt(
                        TODAY.minusDays(1),
                        DailySize.BIG,
                        7,
                        World.START.plusMillis(2000),
                        Status.EXPLODED,
                        2000,
                        50,
                        false,
                        true),
                world.attempts.get(1));
    }

    @Test
    void theLeadIsTheTimeBetweenTheTwoAtTheSameProgress() {
        Ghost ghost = ghost(1, 3, 5, 7);
        assertEquals(
                List.of(1, 2, 4), Stream.of(0, 1999, 9000).map(ghost::solvedAt).toList());
        assertEquals(OptionalLong.of(0), ghost.leadMs(1, 500));
        assertEquals(OptionalLong.of(1500), ghost.leadMs(3, 500));
        assertEquals(OptionalLong.of(-1500), ghost.leadMs(1, 2500));
        assertEquals(OptionalLong.of(-250), ghost.leadMs(4, 3250));
    }

    @Test
    void aGhostThatLostIsPassedForGood() {
        Ghost ghost = ghost(1, 3, 4);
        assertEquals(OptionalLong.of(500), ghost.leadMs(2, 500));
        assertEquals(OptionalLong.empty(), ghost.leadMs(3, 9000));
        assertEquals(OptionalLong.empty(), ghost.leadMs(4, 9000));
    }

    @Test
    void aChallengeComesBackWithItsTab() {
        LevelChoice choice = LevelChoice.listed(NamedLevel.of(ROW.size()));
        for (Challenge challenge : List.of(
                new Challenge.Daily(TODAY, DailySize.BIG, Grade.EVIL, -5),
                new Challenge.Daily(TODAY, DailySize.SMALL, Grade.EASY, 3),
                new Challenge.Race("张\t三", ghost(1, 3, 5, 7), ""))) {
            GameSession session = open(start(challenge), 0);
            SavedTab saved =
                    TabSnapshots.take("a", 1, new Playing(session.state(), choice), new TabView(0, 0, 0), true);
            assertEquals(
                    session.origin(),
                    TabSnapshots.restore(saved, Playing::read).content().state().origin());
        }
    }

    @Test
    void aDailyTabThatNamesNoSizeHasTheBigBoard() {
        assertEquals(
                Optional.of(new Challenge.Daily(LocalDate.of(2026, 3, 8), DailySize.BIG, Grade.EVIL, 5)),
                Challenge.decode("daily\t2026-03-08\tevil\t5"));
    }

    @Test
    void aRaceKeepsTheOtherGameThroughARestart() {
        Game other = new Game(Minefield.of(3, 1, 1), Rules.CLASSIC, Input.CELL_SIZE);
        other.apply(other.inputAt(0, InputKind.KEY_OPEN, 0));
        other.apply(other.inputAt(700, InputKind.KEY_OPEN, 2));
        Challenge.Race race = Challenge.Race.against(new Replay(other.recording(), Dealing.SAFE, "Bo", null, false));
        Challenge.Race restored =
                (Challenge.Race) Challenge.decode(race.encode()).orElseThrow();
        assertEquals(other.recording(), restored.otherGame().orElseThrow().recording());
        // Release 1.1.0 saved only the ghost and the name.
        Challenge.Race older = (Challenge.Race)
                Challenge.decode("race\t2 700 true 0 1 700 2\tBo").orElseThrow();
        assertEquals(List.of("Bo", Optional.empty()), List.of(older.rival(), older.otherGame()));
    }
}

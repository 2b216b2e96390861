package minesweeper.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.play.DailySize;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Rules;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.levels.NamedLevel;
import minesweeper.session.tabs.TabSnapshots;
import minesweeper.session.tabs.TabView;
import minesweeper.session.tabs.board.Playing;
import minesweeper.store.progress.DailyAttempt;
import minesweeper.store.progress.DailyCalendar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Help belongs to the board, and not to the tab. */
class ShownBoardsTest {
    private static final LocalDate TODAY = LocalDate.ofInstant(World.START, ZoneId.systemDefault());
    private static final long DAY_MS = TimeUnit.DAYS.toMillis(1);

    private final World world = new World();
    private long attempts;

    private GameSession daily(LocalDate day) {
        return world.start(SessionState.challenge(
                World.MINES, 1, Rules.CLASSIC, new Challenge.Daily(day, DailySize.BIG, Grade.EASY, ++attempts)));
    }

    private static GameSession open(GameSession session, int... cells) {
        session.resume();
        IntStream.of(cells).forEach(session::open);
        return session;
    }

    /** Takes a closed game through its file and a restart of the program. */
    private GameSession reopen(GameSession closed) {
        Playing tab = new Playing(closed.state(), LevelChoice.listed(NamedLevel.of(World.MINES.size())));
        world.playable.remove(closed);
        world.restart();
        world.waitMs(1000);
        return world.start(TabSnapshots.restore(TabSnapshots.take("a", 1, tab, TabView.USUAL, true), Playing::read)
                .content()
                .state());
    }

    private DailyCalendar calendar() {
        return new DailyCalendar(world.attempts);
    }

    private void assertResult(LocalDate day, long attempt, boolean helped) {
        DailyAttempt result = calendar().on(day, DailySize.BIG).orElseThrow();
        assertEquals(
                List.of(attempt, true, helped), List.of(result.attempt(), result.extendsStreak(), result.helped()));
    }

    @Test
    void aPositionHelpsItsClosedGameButNoLaterGameThatChanceDealsTheSameMines() {
        GameSession closed = world.begun();
        closed.abandon();
        world.analyse(closed.game().position());
        assertEquals(Set.of(), open(world.begun(), 3, 4).practiceReasons());
        assertEquals(Set.of(PracticeReason.EXPORTED), open(reopen(closed), 3, 4).practiceReasons());
    }

    @Test
    void gamesThatChanceDealtDoNotHelpEachOtherAndWriteNothing() {
        GameSession waiting = world.begun();
        open(world.begun(), 0).note(PracticeReason.EXPORTED);
        assertEquals(List.of(), world.shownOnDisk);
        world.watch(World.MINES);
        assertEquals(Set.of(), open(waiting, 3, 4).practiceReasons());
    }

    @Test
    void aDailyBoardIsNotHelpedByItselfNorByAnotherTabThatWasOnlyOpened() {
        GameSession first = open(daily(TODAY), 1);
        daily(TODAY).abandon();
        first.abandon();
        open(reopen(first), 3, 4);
        assertResult(TODAY, 1, false);
    }

    @ParameterizedTest
    @EnumSource(names = {"EXPORTED", "HINT", "OVERLAY"})
    void whatWasShownBeforeTheFirstClickHelpsTheNextAttempt(PracticeReason help) {
        GameSession first = daily(TODAY);
        first.note(help);
        first.abandon();
        world.restart();
        open(daily(TODAY), 1, 3, 4);
        assertResult(TODAY, 2, true);
    }

    @Test
    void aReplayHelpsAnOpenGameAtOnce() {
        GameSession session = daily(TODAY);
        world.watch(World.MINES);
        assertEquals(Set.of(PracticeReason.DAILY, PracticeReason.REPEATED), session.practiceReasons());
    }

    @Test
    void theSameMinesAsAGivenBoardHelpTheDailyOne() {
        open(world.start(SessionState.given(World.MINES, 1, Rules.CLASSIC)), 0);
        open(daily(TODAY), 1, 3, 4);
        assertResult(TODAY, 1, true);
    }

    @Test
    void aSecondAttemptIsNotEnteredWhileTheFirstCanBePlayedAndHelpsIt() {
        GameSession first = open(daily(TODAY), 1);
        first.abandon();
        GameSession second = open(daily(TODAY), 1);
        second.abandon();
        assertEquals(DailyEntry.BEHIND_ANOTHER, open(reopen(second), 0).dailyEntry());
        assertEquals(1, world.attempts.size());
        open(reopen(first), 3, 4);
        assertResult(TODAY, 1, true);
    }

    @Test
    void aSecondAttemptCountsAsHelpedOnceTheFirstIsGone() {
        open(daily(TODAY), 1).abandon();
        world.playable.clear();
        open(daily(TODAY), 1, 3, 4);
        assertResult(TODAY, 2, true);
    }

    @Test
    void aBoardPlayedBeforeItsDayNeitherUsesUpTheDayNorBreaksTheStreak() {
        LocalDate tomorrow = TODAY.plusDays(1);
        open(
                world.start(SessionState.challenge(
                        Minefield.of(5, 1, 1, 3),
                        0,
                        Rules.CLASSIC,
                        new Challenge.Daily(TODAY, DailySize.BIG, Grade.EASY, 0))),
                0,
                2,
                4);
        assertEquals(DailyEntry.EARLY, open(daily(tomorrow), 1, 0).dailyEntry());
        open(daily(tomorrow), 1);
        world.waitMs(DAY_MS);
        assertEquals(1, calendar().streak(tomorrow));
        open(daily(tomorrow), 1, 3, 4);
        assertResult(tomorrow, 3, true);
        assertEquals(2, calendar().streak(tomorrow));
    }

    @Test
    void aLineThatWasCutShortCostsNoOther() {
        world.shownOnDisk.add("12ab");
        world.watch(World.MINES);
        world.restart();
        open(daily(TODAY), 1, 3, 4);
        assertResult(TODAY, 1, true);
    }

    @Test
    void aPositionHelpsADailyBoardThatIsBegunOnlyLaterButNoOtherBoard() {
        Minefield analysed = Minefield.of(5, 3, 0, 14);
        Game elsewhere = new Game(analysed, Rules.TOURNAMENT, Input.CELL_SIZE);
        elsewhere.apply(elsewhere.inputAt(0, InputKind.KEY_OPEN, 4));
        world.analyse(elsewhere.position());
        world.restart();
        for (Minefield mines : List.of(analysed, Minefield.of(5, 3, 0, 13))) {
            GameSession session = world.start(SessionState.challenge(
                    mines, 4, Rules.CLASSIC, new Challenge.Daily(TODAY, DailySize.BIG, Grade.EASY, ++attempts)));
            assertEquals(mines == analysed, session.practiceReasons().contains(PracticeReason.REPEATED));
        }
    }

    @Test
    void theSmallBoardNeitherWaitsBehindTheBigOneNorIsHelpedByIt() {
        open(daily(TODAY), 1);
        Challenge small = new Challenge.Daily(TODAY, DailySize.SMALL, Grade.EASY, 9);
        open(world.start(SessionState.challenge(Minefield.of(5, 1, 1, 3), 0, Rules.CLASSIC, small)), 0, 2, 4);
        DailyAttempt result = calendar().result(TODAY, DailySize.SMALL).orElseThrow();
        assertEquals(List.of(true, false), List.of(result.extendsStreak(), result.helped()));
        assertEquals(Optional.empty(), calendar().result(TODAY, DailySize.BIG));
    }

    @Test
    void aPositionHelpsOnlyABoardOfItsOwnShape() {
        byte[] values = new byte[25];
        values[24] = Position.COVERED;
        for (Shape shape : Shapes.all()) {
            BoardSize size = new BoardSize(5, 5, 0, shape);
            ShownPosition shown = ShownPosition.of(new Position(size, values)).orElseThrow();
            assertTrue(ShownPosition.FORM.matcher(shown.line()).matches());
            for (Shape other : Shapes.all()) {
                assertEquals(other == shape, shown.fits(Minefield.of(new BoardSize(5, 5, 0, other))));
            }
        }
    }
}

package minesweeper.store.progress;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import minesweeper.engine.play.DailySize;
import minesweeper.engine.play.Status;
import minesweeper.store.Games;
import minesweeper.store.Harm;
import minesweeper.store.WithStore;
import org.junit.jupiter.api.Test;

class DailyCalendarTest extends WithStore {
    private static final LocalDate TODAY = LocalDate.of(2026, 3, 2);

    private static DailyAttempt attempt(int daysAgo, long attempt, int minute, Status status, boolean onTheDay) {
        Instant date = Games.NOON.plusSeconds(60L * minute);
        return new DailyAttempt(
                TODAY.minusDays(daysAgo), DailySize.BIG, attempt, date, status, 1500, 100, onTheDay, false);
    }

    private static DailyAttempt today(long attempt, int minute, Status status) {
        return attempt(0, attempt, minute, status, true);
    }

    private static DailyAttempt won(int daysAgo) {
        return attempt(daysAgo, 1, 0, Status.CLEARED, true);
    }

    private static DailyAttempt counted(DailyAttempt... attempts) {
        List<DailyAttempt> reversed = new ArrayList<>(List.of(attempts));
        Collections.reverse(reversed);
        assertEquals(
                new DailyCalendar(List.of(attempts)).on(TODAY, DailySize.BIG),
                new DailyCalendar(reversed).on(TODAY, DailySize.BIG));
        return new DailyCalendar(reversed).on(TODAY, DailySize.BIG).orElseThrow();
    }

    @Test
    void anAttemptCountsByItsFirstEnd() {
        DailyAttempt begun = today(1, 0, Status.RUNNING);
        DailyAttempt lost = today(1, 1, Status.EXPLODED);
        assertEquals(begun, counted(begun));
        assertEquals(lost, counted(begun, lost, today(1, 2, Status.CLEARED)));
    }

    @Test
    void aLaterClickOnAnotherComputerTakesNothingFromAWin() {
        DailyAttempt win = today(1, 2, Status.CLEARED);
        assertEquals(win, counted(today(1, 0, Status.RUNNING), win, today(2, 5, Status.RUNNING)));
        assertEquals(win, counted(today(1, 0, Status.RUNNING), win, today(2, 1, Status.RUNNING)));
    }

    @Test
    void theEarliestFinishedAttemptCountsAsHelpedIfAnotherWasBegunBeforeIt() {
        DailyAttempt win = today(2, 2, Status.CLEARED);
        assertEquals(
                win.asHelped(),
                counted(today(1, 0, Status.RUNNING), today(2, 1, Status.RUNNING), win, today(1, 3, Status.EXPLODED)));
    }

    @Test
    void aStreakIsOfWinsOnTheDayAndLastsWhileABoardOfTodayIsLeft() {
        List<DailyAttempt> past = List.of(won(1), won(2), attempt(3, 1, 0, Status.CLEARED, false), won(4));
        assertEquals(2, new DailyCalendar(past).streak(TODAY));
        assertEquals(4, new DailyCalendar(past).daysWon());
        assertEquals(0, new DailyCalendar(past).streak(TODAY.plusDays(1)));

        Map<Status, Integer> streaks = Map.of(Status.RUNNING, 2, Status.CLEARED, 3, Status.EXPLODED, 2);
        streaks.forEach((status, streak) -> {
            List<DailyAttempt> all = new ArrayList<>(past);
            all.add(today(1, 0, status));
            assertEquals(streak, new DailyCalendar(all).streak(TODAY), status.name());
        });
    }

    @Test
    void aDamagedDayIsReportedOnceAndCanBePlayedOrRestored() throws Exception {
        store.addProgress(List.of(won(0).asRecord(), won(1).asRecord()));
        Harm.alter(
                store.database.file(), "UPDATE progress SET value = replace(value, 'CLEARED', 'CLEAZED') WHERE id = 1");

        assertEquals(Optional.empty(), store.calendar().on(TODAY, DailySize.BIG));
        assertEquals(1, store.takeNotices().size());
        assertEquals(1, store.calendar().streak(TODAY));
        assertEquals(List.of(), store.takeNotices());

        store.addProgress(List.of(won(0).asRecord()));
        assertEquals(2, store.calendar().streak(TODAY));
    }

    private static DailyAttempt small(int daysAgo, Status status) {
        return new DailyAttempt(
                TODAY.minusDays(daysAgo),
                DailySize.SMALL,
                9,
                Games.NOON.plusSeconds(600),
                status,
                900,
                100,
                true,
                false);
    }

    @Test
    void eitherBoardKeepsTheStreakAndOnlyLosingBothEndsItEarly() {
        DailyAttempt bigLost = today(1, 0, Status.EXPLODED);
        assertEquals(2, new DailyCalendar(List.of(won(1), bigLost, small(0, Status.CLEARED))).streak(TODAY));
        assertEquals(
                2,
                new DailyCalendar(List.of(small(1, Status.CLEARED), won(0), small(0, Status.EXPLODED))).streak(TODAY));
        assertEquals(0, new DailyCalendar(List.of(won(1), bigLost, small(0, Status.EXPLODED))).streak(TODAY));
        assertEquals(0, new DailyCalendar(List.of(won(1), bigLost)).streak(TODAY.plusDays(1)));
    }

    @Test
    void twoWinsOnADayAreOneDayAndNeitherHelpsTheOther() throws Exception {
        store.addProgress(List.of(won(0).asRecord(), small(0, Status.CLEARED).asRecord()));
        assertEquals(List.of(small(0, Status.CLEARED), won(0)), store.calendar().results(TODAY));
        assertEquals(1, store.calendar().daysWon());
        assertEquals(1, store.calendar().streak(TODAY));
    }

    @Test
    void aRecordThatNamesNoSizeIsTheBigBoards() {
        assertEquals(
                "2026-03-02 1 CLEARED 1500 100 true false", won(0).asRecord().value());
        assertEquals(won(0), DailyAttempt.of(won(0).asRecord()));
    }
}

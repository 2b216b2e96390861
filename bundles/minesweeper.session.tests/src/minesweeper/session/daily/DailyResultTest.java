package minesweeper.session.daily;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.DailySize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.Level;
import minesweeper.engine.play.Status;
import minesweeper.store.progress.DailyAttempt;
import minesweeper.store.progress.DailyCalendar;
import org.junit.jupiter.api.Test;

class DailyResultTest {
    private static final LocalDate DAY = LocalDate.of(2026, 3, 8);
    private static final Level LEVEL = new Level(BoardSize.EXPERT, Dealing.graded(Grade.EVIL));

    private static String shared(DailyAttempt attempt) {
        DailyAttempt yesterday = new DailyAttempt(
                DAY.minusDays(1), DailySize.BIG, 1, Instant.EPOCH, Status.CLEARED, 9000, 100, true, false);
        return DailyResult.toShare(
                new DailyCalendar(List.of(yesterday, attempt)), List.of(attempt), (day, size) -> LEVEL);
    }

    @Test
    void twoLinesSayHowItWentAndNothingOfTheBoard() {
        assertEquals(
                "Minesweeper Daily 2026-03-08 · Evil 30×16\nWon in 201.500 s · Streak: 2",
                shared(new DailyAttempt(
                        DAY, DailySize.BIG, 1, Instant.EPOCH, Status.CLEARED, 201_500, 100, true, false)));
        assertEquals(
                "Minesweeper Daily 2026-03-08 · Evil 30×16\nLost after 5.000 s, 62% cleared · with help · played on another day",
                shared(new DailyAttempt(DAY, DailySize.BIG, 1, Instant.EPOCH, Status.EXPLODED, 5000, 62, false, true)));
    }

    private static DailyAttempt played(int daysAgo, DailySize size, Status status) {
        return new DailyAttempt(DAY.minusDays(daysAgo), size, 1, Instant.EPOCH, status, 22_040, 40, true, false);
    }

    private static String streak(DailyAttempt... attempts) {
        return DailyResult.streak(new DailyCalendar(List.of(attempts)), DAY);
    }

    @Test
    void theStreaksSentenceSaysWhatIsLeftToDoToday() {
        DailyAttempt yesterday = played(1, DailySize.BIG, Status.CLEARED);
        DailyAttempt lost = played(0, DailySize.BIG, Status.EXPLODED);
        DailyAttempt won = played(0, DailySize.SMALL, Status.CLEARED);
        assertEquals("Win either board today to start a streak.", streak());
        assertEquals("Win the other board today to start a streak.", streak(lost));
        assertEquals("Your streak has begun. New boards come tomorrow.", streak(won));
        assertEquals(
                "Win either board today to keep your 1-day streak.",
                streak(yesterday, played(0, DailySize.BIG, Status.RUNNING)));
        assertEquals("Win the other board today to keep your 1-day streak.", streak(yesterday, lost));
        assertEquals("That is 2 days in a row. New boards come tomorrow.", streak(yesterday, lost, won));
        assertEquals(
                "No win today. New boards come tomorrow.",
                streak(yesterday, lost, played(0, DailySize.SMALL, Status.EXPLODED)));
    }

    @Test
    void aBriefResultHasNoMilliseconds() {
        assertEquals("Won in 22 s", DailyResult.brief(played(0, DailySize.SMALL, Status.CLEARED)));
        assertEquals("Lost, 40% cleared", DailyResult.brief(played(0, DailySize.SMALL, Status.EXPLODED)));
    }
}

package minesweeper.session.daily;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import minesweeper.engine.BoardSize;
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

    private static Optional<String> shared(DailyAttempt attempt) {
        DailyAttempt yesterday =
                new DailyAttempt(DAY.minusDays(1), 1, Instant.EPOCH, Status.CLEARED, 9000, 100, true, false);
        return DailyResult.toShare(new DailyCalendar(List.of(yesterday, attempt)), DAY, LEVEL);
    }

    @Test
    void twoLinesSayHowItWentAndNothingOfTheBoard() {
        assertEquals(
                Optional.of("Minesweeper Daily 2026-03-08 · Evil 30×16\nWon in 201.500 s · Streak: 2"),
                shared(new DailyAttempt(DAY, 1, Instant.EPOCH, Status.CLEARED, 201_500, 100, true, false)));
        assertEquals(
                Optional.of(
                        "Minesweeper Daily 2026-03-08 · Evil 30×16\nLost after 5.000 s, 62% cleared · with help · played on another day"),
                shared(new DailyAttempt(DAY, 1, Instant.EPOCH, Status.EXPLODED, 5000, 62, false, true)));
    }

    @Test
    void anUnfinishedDayHasNoResult() {
        assertEquals(
                Optional.empty(), shared(new DailyAttempt(DAY, 1, Instant.EPOCH, Status.RUNNING, 0, 10, true, false)));
    }
}

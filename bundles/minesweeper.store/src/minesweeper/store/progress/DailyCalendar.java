package minesweeper.store.progress;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** How each day's board went. */
public final class DailyCalendar {
    private final Map<LocalDate, DailyAttempt> days;

    public DailyCalendar(List<DailyAttempt> attempts) {
        days = attempts.stream()
                .collect(Collectors.toUnmodifiableMap(DailyAttempt::day, attempt -> attempt, (first, second) -> first));
    }

    public Optional<DailyAttempt> on(LocalDate day) {
        return Optional.ofNullable(days.get(day));
    }

    public long daysWon() {
        return days.values().stream()
                .filter(attempt -> attempt.status().isWon())
                .count();
    }

    /** Returns the days in a row up to today that were won on the day. Until today's is over, yesterday's streak stands. */
    public int streak(LocalDate today) {
        boolean open = on(today).filter(attempt -> attempt.status().isOver()).isEmpty();
        return streakUpTo(open ? today.minusDays(1) : today);
    }

    /** Returns the streak as it was once a day was over. */
    public int streakUpTo(LocalDate last) {
        int streak = 0;
        while (on(last.minusDays(streak)).filter(DailyAttempt::extendsStreak).isPresent()) {
            streak++;
        }
        return streak;
    }
}

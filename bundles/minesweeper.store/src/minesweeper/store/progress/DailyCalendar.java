package minesweeper.store.progress;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** How each day's board went. The earliest finished attempt counts, as helped if another was begun before it. */
public final class DailyCalendar {
    /** Ties are broken by content, so that the order in which records came makes no difference. */
    private static final Comparator<DailyAttempt> IN_ORDER = Comparator.comparing(DailyAttempt::dateForOrder)
            .thenComparing(attempt -> attempt.asRecord().value());

    private final Map<LocalDate, List<DailyAttempt>> days;

    public DailyCalendar(List<DailyAttempt> attempts) {
        days = attempts.stream().sorted(IN_ORDER).collect(Collectors.groupingBy(DailyAttempt::day));
    }

    public static DailyCalendar of(List<ProgressRecord> records) {
        return new DailyCalendar(records.stream().map(DailyAttempt::of).toList());
    }

    /** Returns the beginnings and ends of all attempts at a day's board, in order of time. */
    public List<DailyAttempt> attemptsOn(LocalDate day) {
        return List.copyOf(days.getOrDefault(day, List.of()));
    }

    /** Returns the attempt that counts or, until one is finished, the first that was begun. */
    public Optional<DailyAttempt> on(LocalDate day) {
        List<DailyAttempt> all = attemptsOn(day);
        return all.stream()
                .filter(attempt -> attempt.status().isOver())
                .findFirst()
                .map(finished -> all.get(0).attempt() == finished.attempt() ? finished : finished.asHelped())
                .or(() -> all.stream().findFirst());
    }

    public boolean hasResult(LocalDate day) {
        return on(day).filter(attempt -> attempt.status().isOver()).isPresent();
    }

    public long daysWon() {
        return days.keySet().stream()
                .flatMap(day -> on(day).stream())
                .filter(attempt -> attempt.status().isWon())
                .count();
    }

    /** Returns the days in a row up to today that were won on the day. Until today's is over, yesterday's streak stands. */
    public int streak(LocalDate today) {
        return streakUpTo(hasResult(today) ? today : today.minusDays(1));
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

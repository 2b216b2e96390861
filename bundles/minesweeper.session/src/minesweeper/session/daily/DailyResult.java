package minesweeper.session.daily;

import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import minesweeper.engine.play.DailySize;
import minesweeper.engine.play.Level;
import minesweeper.engine.text.Numerals;
import minesweeper.engine.text.Texts;
import minesweeper.store.progress.DailyAttempt;
import minesweeper.store.progress.DailyCalendar;

/** How a day went, in words that tell nothing of its board. */
public final class DailyResult {
    private static final Texts TEXTS = Texts.of(DailyResult.class);

    private DailyResult() {}

    /** Returns one line on an attempt. */
    public static String of(DailyAttempt attempt) {
        String time = Numerals.seconds(attempt.timeMs());
        if (!attempt.status().isOver()) {
            return TEXTS.get("unfinished");
        }
        String result =
                attempt.status().isWon() ? TEXTS.get("won", time) : TEXTS.get("lost", time, attempt.percentCleared());
        return withMarks(result, attempt);
    }

    /** Returns a few words on an attempt, for a small space. */
    public static String brief(DailyAttempt attempt) {
        if (!attempt.status().isOver()) {
            return TEXTS.get("unfinished");
        }
        return withMarks(
                attempt.status().isWon()
                        ? TEXTS.get("won", attempt.timeMs() / 1000)
                        : TEXTS.get("lostBriefly", attempt.percentCleared()),
                attempt);
    }

    private static String withMarks(String result, DailyAttempt attempt) {
        return result
                + (attempt.helped() ? " · " + TEXTS.get("helped") : "")
                + (attempt.onTheDay() ? "" : " · " + TEXTS.get("late"));
    }

    /** Returns two lines for friends on each of some results of one day, with the streak at the end. */
    public static String toShare(
            DailyCalendar calendar, List<DailyAttempt> results, BiFunction<LocalDate, DailySize, Level> levels) {
        int streak = calendar.streakUpTo(results.get(0).day());
        return results.stream()
                        .map(result ->
                                heading(result.day(), levels.apply(result.day(), result.size())) + "\n" + of(result))
                        .collect(Collectors.joining("\n"))
                + (streak > 1 ? " · " + TEXTS.get("streak", streak) : "");
    }

    private static String heading(LocalDate day, Level level) {
        return TEXTS.get("heading", day.toString(), describe(level));
    }

    /** Returns a daily board's grade and size. */
    public static String describe(Level level) {
        return Objects.requireNonNull(level.dealing().grade()).label() + " "
                + level.size().width() + "×" + level.size().height();
    }

    /** Says where the streak stands, and what to do about it. */
    public static String streak(DailyCalendar calendar, LocalDate today) {
        int days = calendar.streak(today);
        if (!calendar.isOpen(today)) {
            return days > 0 ? TEXTS.get("streakKept", days) : TEXTS.get("streakOver");
        }
        if (calendar.results(today).isEmpty()) {
            return days > 0 ? TEXTS.get("streakEither", days) : TEXTS.get("streakEitherStarts");
        }
        return days > 0 ? TEXTS.get("streakOther", days) : TEXTS.get("streakOtherStarts");
    }
}

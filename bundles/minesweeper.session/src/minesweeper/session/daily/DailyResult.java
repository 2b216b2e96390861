package minesweeper.session.daily;

import java.time.LocalDate;
import java.util.Objects;
import java.util.Optional;
import minesweeper.engine.play.Grade;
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
        return result
                + (attempt.helped() ? " · " + TEXTS.get("helped") : "")
                + (attempt.onTheDay() ? "" : " · " + TEXTS.get("late"));
    }

    /** Returns the two lines for friends, or nothing until the day's first attempt is over. */
    public static Optional<String> toShare(DailyCalendar calendar, LocalDate day, Level level) {
        Grade grade = Objects.requireNonNull(level.dealing().grade());
        int streak = calendar.streakUpTo(day);
        return calendar.on(day)
                .filter(attempt -> attempt.status().isOver())
                .map(attempt -> TEXTS.get(
                                "heading",
                                day.toString(),
                                grade.label(),
                                level.size().width() + "×" + level.size().height())
                        + "\n" + of(attempt) + (streak > 1 ? " · " + streak(streak) : ""));
    }

    public static String streak(int days) {
        return TEXTS.get("streak", days);
    }
}

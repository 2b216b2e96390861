package minesweeper.session.today;

import java.time.Duration;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.function.Supplier;

/** Notices that the date has changed, and says when to look for that. */
public final class Midnight {
    /** A timer stands still while the computer sleeps, and knows nothing of a clock that is set. */
    private static final int LONGEST_WAIT_MS = 15_000;

    private final Supplier<ZonedDateTime> now;
    private LocalDate day;

    public Midnight(Supplier<ZonedDateTime> now) {
        this.now = now;
        day = now.get().toLocalDate();
    }

    /** Tells whether the date is another one than at the last look. */
    public boolean hasPassed() {
        LocalDate before = day;
        day = now.get().toLocalDate();
        return !day.equals(before);
    }

    public int msToNextLook() {
        ZonedDateTime time = now.get();
        long left = Duration.between(time, day.plusDays(1).atStartOfDay(time.getZone()))
                .toMillis();
        return (int) Math.max(1, Math.min(left + 1, LONGEST_WAIT_MS));
    }
}

package minesweeper.store.progress;

import java.time.Instant;
import java.time.LocalDate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.engine.play.DailySize;
import minesweeper.engine.play.Status;

/**
 * An attempt at one of a day's boards, as it stood when it was begun or when it ended. Each of the two is a record.
 *
 * @param attempt tells it from other attempts
 * @param date when it was begun or ended, or the start of 1970 if that is not known
 * @param status running if it has not been finished
 * @param percentCleared of the safe cells
 * @param onTheDay it ended on that very day, by the player's calendar
 * @param helped something made it practice besides being the daily board
 */
public record DailyAttempt(
        LocalDate day,
        DailySize size,
        long attempt,
        Instant date,
        Status status,
        long timeMs,
        int percentCleared,
        boolean onTheDay,
        boolean helped) {
    public static final String KIND = "daily";

    /** Reads what {@link #asRecord} wrote. */
    public static DailyAttempt of(ProgressRecord record) {
        String[] words = record.value().split(" ");
        return new DailyAttempt(
                LocalDate.parse(words[0]),
                words.length > 7 ? DailySize.ofId(words[7]) : DailySize.BIG,
                Long.parseLong(words[1]),
                Instant.ofEpochMilli(record.date()),
                Status.valueOf(words[2]),
                Long.parseLong(words[3]),
                Integer.parseInt(words[4]),
                Boolean.parseBoolean(words[5]),
                Boolean.parseBoolean(words[6]));
    }

    /** The big board's records name no size, so that they equal those made from a database of 1.1.0. */
    public ProgressRecord asRecord() {
        String value = Stream.<Object>of(day, attempt, status, timeMs, percentCleared, onTheDay, helped)
                .map(Object::toString)
                .collect(Collectors.joining(" "));
        return new ProgressRecord(KIND, date.toEpochMilli(), size == DailySize.BIG ? value : value + " " + size.id());
    }

    public boolean extendsStreak() {
        return status.isWon() && onTheDay;
    }

    DailyAttempt asHelped() {
        return new DailyAttempt(day, size, attempt, date, status, timeMs, percentCleared, onTheDay, true);
    }

    /** An undated attempt that did not end on its day is taken to be later than any that did. */
    Instant dateForOrder() {
        boolean undated = date.toEpochMilli() == ProgressRecord.UNDATED;
        return undated && status.isOver() && !onTheDay ? Instant.MAX : date;
    }
}

package minesweeper.engine.text;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Times, figures and dates as the window and the command line both write them, in every language. */
public final class Numerals {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("uuuu-MM-dd", Locale.ROOT);
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    private Numerals() {}

    /** Returns seconds with three decimals. */
    public static String seconds(long timeMs) {
        return BigDecimal.valueOf(timeMs, 3).toPlainString();
    }

    public static String decimal(double value, int places) {
        return String.format(Locale.ROOT, "%." + places + "f", value);
    }

    /** Returns a share, of which 1 is the whole, as a whole percentage. */
    public static String percent(double share) {
        return Math.round(100 * share) + "%";
    }

    /** Returns the day in this machine's time zone. */
    public static String day(Instant date) {
        return DAY.format(date.atZone(ZoneId.systemDefault()));
    }

    /** Returns the day and the time in this machine's time zone. */
    public static String minute(Instant date) {
        return MINUTE.format(date.atZone(ZoneId.systemDefault()));
    }
}

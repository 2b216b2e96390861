package minesweeper.ui.heroes;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.store.StoredGame;
import minesweeper.ui.board.settings.NamedLevels;
import minesweeper.ui.board.text.Wording;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.osgi.util.NLS;

/** Numbers, dates and marks as the views write them. */
public final class Figures {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("yyyy-MM-dd");
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm");

    private Figures() {}

    /** Returns the name that the preferences give a size. */
    public static String size(BoardSize size) {
        return NamedLevels.of(size).label();
    }

    public static String secondsWithUnit(long millis) {
        return NLS.bind(Messages.seconds, Wording.seconds(millis));
    }

    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    public static String decimal(double value, int places) {
        return String.format(Locale.ROOT, "%." + places + "f", value);
    }

    public static String decimal(OptionalDouble value, int places) {
        return value.isPresent() ? decimal(value.getAsDouble(), places) : "";
    }

    public static String percent(OptionalDouble share) {
        return share.isPresent() ? decimal(100 * share.getAsDouble(), 0) + "%" : "";
    }

    public static String day(@Nullable Instant date) {
        return date == null ? "" : DAY.format(date.atZone(ZoneId.systemDefault()));
    }

    public static String minute(@Nullable Instant date) {
        return date == null ? "" : MINUTE.format(date.atZone(ZoneId.systemDefault()));
    }

    /** Returns a name on one line, or Anonymous for none. */
    public static String player(StoredGame game) {
        return game.player().isBlank() ? Messages.anonymous : game.player().replaceAll("\\R", " ");
    }

    /** Joins the parts that are not empty. */
    public static String joined(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" · "));
    }
}

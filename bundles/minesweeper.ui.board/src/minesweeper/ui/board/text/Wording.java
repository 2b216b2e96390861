package minesweeper.ui.board.text;

import java.util.Locale;
import java.util.OptionalDouble;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Level;
import minesweeper.engine.stats.GameStats;
import minesweeper.ui.board.extensions.Dealers;
import minesweeper.ui.board.settings.NamedLevels;
import org.eclipse.osgi.util.NLS;

/** How levels, times and figures are written for the player. */
public final class Wording {
    private static final String NO_VALUE = "–";

    private Wording() {}

    /** Returns a standard level's name, or else width, height and mines. */
    public static String size(BoardSize size) {
        if (size.equals(BoardSize.BEGINNER)) {
            return Messages.beginner;
        }
        if (size.equals(BoardSize.INTERMEDIATE)) {
            return Messages.intermediate;
        }
        if (size.equals(BoardSize.EXPERT)) {
            return Messages.expert;
        }
        return size.width() + "×" + size.height() + "/" + size.mines();
    }

    /** Returns the name that the preferences give a level, with its dealing unless that is the classic one. */
    public static String level(Level level) {
        return level(NamedLevels.of(level.size()).label(), level.dealing());
    }

    public static String level(String label, Dealing dealing) {
        return dealing.equals(Dealing.SAFE) ? label : label + " · " + Dealers.name(dealing);
    }

    /** Returns seconds with three decimals. */
    public static String seconds(long timeMs) {
        return String.format(Locale.ROOT, "%d.%03d", timeMs / 1000, timeMs % 1000);
    }

    /** Returns time, 3BV, 3BV/s and efficiency, for the status line. */
    public static String summary(GameStats stats) {
        String bbbv = stats.bbbvSolved() == stats.board().bbbv()
                ? String.valueOf(stats.bbbvSolved())
                : stats.bbbvSolved() + "/" + stats.board().bbbv();
        return NLS.bind(Messages.summary, new Object[] {
            seconds(stats.timeMs()),
            bbbv,
            figure("%.2f", stats.bbbvPerSecond(), 1),
            figure("%.0f%%", stats.efficiency(), 100)
        });
    }

    private static String figure(String format, OptionalDouble value, int factor) {
        return value.isEmpty() ? NO_VALUE : String.format(Locale.ROOT, format, factor * value.getAsDouble());
    }
}

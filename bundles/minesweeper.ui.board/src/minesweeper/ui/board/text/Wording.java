package minesweeper.ui.board.text;

import java.util.OptionalDouble;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Level;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.text.Numerals;
import minesweeper.ui.board.extensions.Dealers;
import minesweeper.ui.board.settings.NamedLevels;
import org.eclipse.osgi.util.NLS;

/** How levels and results are written for the player. */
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

    /** Returns time, 3BV, 3BV/s and efficiency, for the status line. */
    public static String summary(GameStats stats) {
        String bbbv = stats.bbbvSolved() == stats.board().bbbv()
                ? String.valueOf(stats.bbbvSolved())
                : stats.bbbvSolved() + "/" + stats.board().bbbv();
        OptionalDouble speed = stats.bbbvPerSecond();
        OptionalDouble efficiency = stats.efficiency();
        return NLS.bind(Messages.summary, new Object[] {
            Numerals.seconds(stats.timeMs()),
            bbbv,
            speed.isEmpty() ? NO_VALUE : Numerals.decimal(speed.getAsDouble(), 2),
            efficiency.isEmpty() ? NO_VALUE : Numerals.percent(efficiency.getAsDouble())
        });
    }
}

package minesweeper.ui.board.extensions;

import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Level;
import minesweeper.session.levels.NamedLevel;
import minesweeper.ui.services.settings.Levels;

/** How a level is named for the player. */
public final class LevelTitles {
    private LevelTitles() {}

    /** Returns the name that the preferences give a level, with its dealing unless that is the classic one. */
    public static String of(Level level, Levels levels) {
        return of(levels.of(level.size()), level.dealing(), Wishes.NONE);
    }

    public static String of(NamedLevel level, Dealing dealing, Wishes wishes) {
        // The dealing names the grade.
        String label = level.withDealing(null).label();
        String title = dealing.equals(Dealing.SAFE) ? label : label + " · " + Dealers.name(dealing);
        return wishes.isEmpty() ? title : title + " · " + wishes.label();
    }
}

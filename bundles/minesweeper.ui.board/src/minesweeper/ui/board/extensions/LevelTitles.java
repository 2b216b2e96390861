package minesweeper.ui.board.extensions;

import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Level;
import minesweeper.engine.text.Texts;
import minesweeper.preferences.LevelList;
import minesweeper.session.levels.NamedLevel;
import minesweeper.ui.services.settings.Levels;

/** How a level is named for the player. */
public final class LevelTitles {
    private static final Texts TEXTS = Texts.of(LevelTitles.class);

    private LevelTitles() {}

    /** Returns the name that the preferences give a level, with its dealing unless that is the classic one. */
    public static String of(Level level, Levels levels) {
        return of(levels.of(level.size()), level.dealing(), Wishes.NONE);
    }

    /** Returns a level's name for a list to choose from, where there is room to spell out a size. */
    public static String spelledOut(NamedLevel level) {
        if (level.isStandard() || !level.name().isEmpty() || !level.size().isSquare()) {
            return level.label();
        }
        BoardSize size = level.size();
        return level.gradeInLabel()
                .map(grade -> TEXTS.get("sizeAndGrade", size.width(), size.height(), size.mines(), grade.label()))
                .orElseGet(() -> TEXTS.get("sizeInWords", size.width(), size.height(), size.mines()));
    }

    /** Returns the levels that can be played, the player's own before the presets. */
    public static List<NamedLevel> offered(Levels levels) {
        // Without the analysis feature the ready-made graded level could not be dealt.
        return LevelList.ownFirst(levels.all()).stream()
                .filter(level -> level.gradeInLabel().isEmpty() || Dealers.all().contains(Dealing.NO_GUESS))
                .toList();
    }

    public static String of(NamedLevel level, Dealing dealing, Wishes wishes) {
        // The dealing names the grade.
        String label = level.withDealing(null).label();
        String title = dealing.equals(Dealing.SAFE) ? label : label + " · " + Dealers.name(dealing);
        return wishes.isEmpty() ? title : title + " · " + wishes.label();
    }
}

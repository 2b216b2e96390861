package minesweeper.ui.board.commands;

import minesweeper.engine.play.Dealing;
import minesweeper.session.levels.NamedLevel;
import minesweeper.ui.board.extensions.Dealers;

/** The levels that the player has set up in the preferences. */
public final class OwnLevelsMenu extends LevelsMenu {
    @Override
    boolean lists(NamedLevel level) {
        // Without the analysis feature the ready-made graded level could not be dealt.
        return !level.isStandard()
                && (level.gradeInLabel().isEmpty() || Dealers.all().contains(Dealing.NO_GUESS));
    }
}

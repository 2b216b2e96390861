package minesweeper.ui.board.commands;

import minesweeper.session.levels.NamedLevel;

/** The levels that the player has set up in the preferences. */
public final class OwnLevelsMenu extends LevelsMenu {
    @Override
    boolean lists(NamedLevel level) {
        return !level.isStandard();
    }
}

package minesweeper.ui.records;

import java.util.List;

/** A view in which games can be selected for a command. */
public interface GameList {
    List<Long> selectedGames();
}

package minesweeper.ui.heroes;

import java.util.List;

/** A view in which games can be selected for a command. */
public interface GameList {
    List<Long> selectedGames();
}

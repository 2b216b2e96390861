package minesweeper.ui.board.editor;

import java.util.Optional;

/**
 * An editor that names the view which belongs beside it. The side of the window shows that view while the tab is the
 * active one. A tab that does not implement this has nothing beside it.
 */
public interface WithSideView {
    String HEROES = "minesweeper.view.heroes";
    String CALENDAR = "minesweeper.view.calendar";
    String JOURNEY = "minesweeper.view.journey";

    /** Returns one of the ids above, or nothing. The answer must not change with the course of a game. */
    Optional<String> sideView();
}

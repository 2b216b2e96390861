package minesweeper.session.tabs;

import java.util.OptionalLong;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.store.tabs.SavedTab;

/** Reads what a {@link TabWriter} collected. A missing attribute is empty, or false. */
public record TabReader(SavedTab saved) {
    public String kind() {
        return text(TabSnapshots.KIND);
    }

    /** Tells whether the tab was closed in order, so that no later move can be missing. */
    public boolean isOrderly() {
        return isSet(TabSnapshots.ORDERLY);
    }

    public String text(String name) {
        return saved.attributes().getOrDefault(name, "");
    }

    public boolean isSet(String name) {
        return Boolean.parseBoolean(text(name));
    }

    public OptionalLong number(String name) {
        return text(name).isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(text(name)));
    }

    public int integer(String name, int ifMissing) {
        return (int) number(name).orElse(ifMissing);
    }

    /** Plays the saved inputs again, which is slow for a long game. */
    public Game game() {
        Minefield mines = saved.minefield();
        Game game = mines == null
                ? new Game(saved.size(), saved.rules())
                : new Game(mines, saved.rules(), saved.cellSize());
        saved.inputs().forEach(game::apply);
        return game;
    }
}

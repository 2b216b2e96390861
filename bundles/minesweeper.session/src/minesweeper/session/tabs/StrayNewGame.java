package minesweeper.session.tabs;

import java.util.Optional;
import minesweeper.session.GameSession;

/** Keeps the game that a new one has pushed out of a tab, for Undo to bring back. */
public final class StrayNewGame {
    private Optional<TabContent.Playing> abandoned = Optional.empty();

    /** Hears that a tab's content has been closed, and what takes its place. */
    public void replaced(TabContent old, TabContent next) {
        // A board with mines may be the same one again, and what is learnt on it would help in the abandoned game.
        if (!(old instanceof TabContent.Playing playing) || !isUndealt(next)) {
            abandoned = Optional.empty();
        } else if (!isUndealt(old)) {
            abandoned = Optional.of(playing).filter(game -> game.state().isUnderWay());
        }
    }

    /** Returns the abandoned game, paused, if there is nothing to undo in the game that has its place. */
    public Optional<TabContent.Playing> undo(GameSession present) {
        return abandoned.filter(game -> present.isUntouched());
    }

    private static boolean isUndealt(TabContent content) {
        return content instanceof TabContent.Playing playing
                && playing.state().game().minefield() == null;
    }
}

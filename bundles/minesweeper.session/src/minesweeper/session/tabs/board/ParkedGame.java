package minesweeper.session.tabs.board;

import java.util.Optional;
import minesweeper.engine.play.Level;
import minesweeper.session.GameSession;
import minesweeper.session.SessionState;

/** Keeps the game that a new one has pushed out of a tab, for Undo to bring back. */
public final class ParkedGame {
    private Optional<Playing> abandoned = Optional.empty();

    /** Hears that a tab's content has been closed, and what takes its place. */
    public void replaced(BoardContent old, BoardContent next) {
        // A board with mines may be the same one again, and what is learnt on it would help in the abandoned game.
        if (!(old instanceof Playing playing) || !isUndealt(next)) {
            abandoned = Optional.empty();
        } else if (!isUndealt(old)) {
            abandoned = Optional.of(playing).filter(game -> game.state().isUnderWay());
        }
    }

    /** Hands the game over for good, to go on in another tab. */
    public Optional<Playing> take() {
        Optional<Playing> taken = abandoned;
        abandoned = Optional.empty();
        return taken;
    }

    /** Tells whether there is a game to bring back, of another level than the one that has its place. */
    public boolean isOfOtherLevelThan(GameSession present) {
        return undo(present)
                .map(Playing::state)
                .filter(state -> !new Level(state.game().size(), state.origin().dealing()).equals(present.level()))
                .isPresent();
    }

    public Optional<SessionState> state() {
        return abandoned.map(Playing::state);
    }

    /** Returns the abandoned game, paused, if there is nothing to undo in the game that has its place. */
    public Optional<Playing> undo(GameSession present) {
        return abandoned.filter(game -> present.isUntouched());
    }

    private static boolean isUndealt(BoardContent content) {
        return content instanceof Playing playing && playing.state().game().minefield() == null;
    }
}

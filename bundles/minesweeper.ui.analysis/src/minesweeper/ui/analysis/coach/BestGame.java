package minesweeper.ui.analysis.coach;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Level;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.solver.coach.Pace;
import minesweeper.store.GameStore;
import minesweeper.store.HeroBoard;
import minesweeper.store.StoreException;
import minesweeper.store.StoredGame;
import minesweeper.ui.analysis.Messages;
import minesweeper.ui.analysis.coach.PaceChart.Rival;

/** Finds the win of the player's own that a game is compared with. */
final class BestGame {
    private BestGame() {}

    /** Returns the best time on the game's level, or the next best if that is the game itself. */
    static Optional<Rival> beside(Replay game, long timeMs, GameStore store, BooleanSupplier cancelled)
            throws StoreException {
        // A file that does not say how it was dealt is an ordinary game.
        Level level =
                game.dealing().equals(Dealing.GIVEN) ? new Level(game.level().size(), Dealing.SAFE) : game.level();
        String name = Messages.paceBest;
        for (StoredGame hero : store.heroes(HeroBoard.of(level))) {
            Recording best = store.load(hero.id()).recording();
            if (hero.stats().timeMs() != timeMs
                    || !best.minefield().equals(game.recording().minefield())) {
                return Optional.of(new Rival(Pace.of(best, cancelled), name));
            }
            name = Messages.paceNextBest;
        }
        return Optional.empty();
    }
}

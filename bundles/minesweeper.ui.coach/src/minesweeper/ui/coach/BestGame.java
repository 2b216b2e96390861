package minesweeper.ui.coach;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import minesweeper.coach.Pace;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Level;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.engine.text.Texts;
import minesweeper.store.StoreException;
import minesweeper.store.database.GameStore;
import minesweeper.store.games.HeroBoard;
import minesweeper.store.games.StoredGame;
import minesweeper.ui.coach.PaceChart.Rival;

/** Finds the win of the player's own that a game is compared with. */
final class BestGame {
    private static final Texts TEXTS = Texts.of(BestGame.class);

    private BestGame() {}

    /** Returns the best time on the game's level, or the next best if that is the game itself. */
    static Optional<Rival> beside(Replay game, long timeMs, GameStore store, BooleanSupplier cancelled)
            throws StoreException {
        // A file that does not say how it was dealt is an ordinary game.
        Level level =
                game.dealing().equals(Dealing.GIVEN) ? new Level(game.level().size(), Dealing.SAFE) : game.level();
        String name = TEXTS.get("paceBest");
        for (StoredGame hero : store.heroes(HeroBoard.of(level))) {
            Recording best = store.load(hero.id()).recording();
            if (hero.stats().timeMs() != timeMs
                    || !best.minefield().equals(game.recording().minefield())) {
                return Optional.of(new Rival(Pace.of(best, cancelled), name));
            }
            name = TEXTS.get("paceNextBest");
        }
        return Optional.empty();
    }
}

package minesweeper.ui.coach;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import minesweeper.coach.PatternCosts;
import minesweeper.store.StoreException;
import minesweeper.store.StoreException.Reason;
import minesweeper.store.database.GameStore;
import minesweeper.store.games.Filter;
import minesweeper.store.games.Order;
import minesweeper.store.games.StoredGame;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.notices.Notices;
import minesweeper.ui.services.storage.Query;
import org.eclipse.swt.widgets.Widget;

/** Judges the history, newest game first, and reports the sums as they grow. A game is judged only once. */
final class CostsJob {
    /** Older games say little about how a player plays today. */
    private static final int MOST_GAMES = 1000;

    private static final int GAMES_PER_REPORT = 20;

    /** Hears the sums so far, on the UI thread. They are final when they cover all the games. */
    interface Listener {
        void judged(PatternCosts costs, int allGames);
    }

    private final Widget owner;
    private final Listener listener;
    private final Query query;
    private final Notices notices;
    private final Map<StoredGame, PatternCosts> known = new ConcurrentHashMap<>();

    CostsJob(Widget owner, Services services, Listener listener) {
        this.owner = owner;
        this.listener = listener;
        query = services.storage().query(owner);
        notices = services.notices();
    }

    void start(String player) {
        Filter played = Filter.ALL.practice(false);
        Filter filter = player.isEmpty() ? played : played.player(player);
        query.runCancellable(
                cancelled -> store -> judge(store, filter, cancelled),
                costs -> listener.judged(costs, costs.games()),
                failure -> {
                    notices.show(failure);
                    listener.judged(PatternCosts.NONE, 0);
                });
    }

    void stop() {
        query.cancel();
    }

    private PatternCosts judge(GameStore store, Filter filter, BooleanSupplier cancelled) throws StoreException {
        PatternCosts sums = PatternCosts.NONE;

        List<Long> ids = store.ids(filter, Order.DATE.reversed());
        List<StoredGame> games = store.games(ids.subList(0, Math.min(ids.size(), MOST_GAMES)));
        for (StoredGame game : games) {
            if (!known.containsKey(game)) {
                if (sums.games() % GAMES_PER_REPORT == 0) {
                    report(sums, games.size(), cancelled);
                }
                PatternCosts costs = judge(store, game.id(), cancelled);
                if (cancelled.getAsBoolean()) {
                    break;
                }
                known.put(game, costs);
            }
            sums = sums.plus(known.get(game));
        }

        return sums;
    }

    /** A game that is damaged, or was deleted meanwhile, must not hide all the older ones. */
    private static PatternCosts judge(GameStore store, long id, BooleanSupplier cancelled) throws StoreException {
        try {
            return PatternCosts.of(store.load(id).recording(), cancelled);
        } catch (StoreException e) {
            if (e.reason() == Reason.DAMAGED || e.reason() == Reason.NOT_FOUND) {
                return PatternCosts.NONE;
            }
            throw e;
        }
    }

    private void report(PatternCosts sums, int allGames, BooleanSupplier cancelled) {
        UiThread.later(owner, () -> {
            if (!cancelled.getAsBoolean()) {
                listener.judged(sums, allGames);
            }
        });
    }
}

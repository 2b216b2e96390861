package minesweeper.clicks.stored;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import minesweeper.clicks.FewestClicks;
import minesweeper.clicks.Solution;
import minesweeper.engine.Minefield;
import minesweeper.engine.stats.Figure;
import minesweeper.engine.text.TypedNumber;
import minesweeper.store.StoreException;
import minesweeper.store.TaskProgress;
import minesweeper.store.database.GameStore;
import minesweeper.store.database.Workings;
import minesweeper.store.games.StoredGame;

/** Adds the fewest clicks to games, if a figure needs them. Each stored game's board is searched once. */
public final class FewestCounts {
    private static final String NOT_EXACT = "?";

    private FewestCounts() {}

    /** Returns nothing on a shape that is not searched, where the search had to give up, or if it is cancelled. */
    public static OptionalInt exact(Minefield mines, BooleanSupplier cancelled) {
        if (FewestClicks.whyUnsupported(mines.size()).isPresent()) {
            return OptionalInt.empty();
        }
        return FewestClicks.of(mines, cancelled).filter(Solution::complete).stream()
                .mapToInt(solution -> solution.clicks().size())
                .findAny();
    }

    /** Returns what completes the games with these ids, up to where it is cancelled. */
    public static UnaryOperator<StoredGame> completing(
            GameStore store, List<Long> ids, List<? extends Figure> figures, TaskProgress progress)
            throws StoreException {
        if (figures.stream().noneMatch(Figure::needsFewest)) {
            return game -> game;
        }
        Map<Long, OptionalInt> counts = new Workings<>(
                        "fewest-1",
                        game -> exact(game.recording().minefield(), progress::isCancelled),
                        count -> count.isPresent() ? String.valueOf(count.getAsInt()) : NOT_EXACT,
                        FewestCounts::read)
                .of(store, ids, progress);
        return game -> game.withFewest(counts.getOrDefault(game.id(), OptionalInt.empty()));
    }

    public static List<StoredGame> addTo(
            GameStore store, List<StoredGame> games, List<? extends Figure> figures, TaskProgress progress)
            throws StoreException {
        return games.stream()
                .map(completing(store, games.stream().map(StoredGame::id).toList(), figures, progress))
                .toList();
    }

    private static Optional<OptionalInt> read(String text) {
        return text.equals(NOT_EXACT)
                ? Optional.of(OptionalInt.empty())
                : Optional.of(TypedNumber.parse(text)).filter(OptionalInt::isPresent);
    }
}

package minesweeper.store.records;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import minesweeper.engine.stats.Figure;
import minesweeper.engine.stats.Measure;
import minesweeper.store.games.StoredGame;

/** Which of a figure's values is the better, where one is. */
public final class Best {
    private Best() {}

    /** Returns the order with the best value first. A formula has none, and nor has what only describes the board. */
    public static Optional<Comparator<Double>> first(Figure figure) {
        if (!(figure instanceof Measure measure)) {
            return Optional.empty();
        }
        return switch (measure) {
            case TIME_MS, ESTIMATED_TIME, RQP, QG, CLICKS, PATH -> Optional.of(Comparator.naturalOrder());
            case BBBV_PER_SECOND, EFFICIENCY, CORRECTNESS, THROUGHPUT, STNB, CLICKS_PER_SECOND ->
                Optional.of(Comparator.reverseOrder());
            default -> Optional.empty();
        };
    }

    /** Returns the game with the best value, and of equal ones the first. */
    public static Optional<StoredGame> of(List<StoredGame> games, Figure figure) {
        return first(figure)
                .flatMap(order -> games.stream()
                        .filter(game -> figure.of(game.stats()).isPresent())
                        .min(Comparator.comparing(
                                game -> figure.of(game.stats()).getAsDouble(), order)));
    }
}

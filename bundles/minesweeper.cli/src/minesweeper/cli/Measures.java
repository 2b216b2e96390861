package minesweeper.cli;

import java.util.List;
import java.util.function.Function;
import minesweeper.engine.stats.BoardStats;
import minesweeper.engine.stats.GameStats;
import org.eclipse.jdt.annotation.Nullable;

/** The JSON keys that {@code stats} and {@code history} share. */
final class Measures {
    private record OfGame(String key, Function<GameStats, Object> value) {}

    private static final List<OfGame> OF_GAME = List.of(
            new OfGame("result", game -> game.status().result()),
            new OfGame("timeMs", GameStats::timeMs),
            new OfGame("bbbvSolved", GameStats::bbbvSolved),
            new OfGame("left", game -> game.clicks().left()),
            new OfGame("right", game -> game.clicks().right()),
            new OfGame("double", game -> game.clicks().chords()),
            new OfGame("ce", game -> game.clicks().effective()),
            new OfGame("bbbvPerSecond", GameStats::bbbvPerSecond),
            new OfGame("estimatedSeconds", GameStats::estimatedSeconds),
            new OfGame("efficiency", GameStats::efficiency),
            new OfGame("correctness", GameStats::correctness),
            new OfGame("throughput", GameStats::throughput),
            new OfGame("rqp", GameStats::rqp),
            new OfGame("qg", GameStats::qg),
            new OfGame("stnb", GameStats::stnb),
            new OfGame("path", GameStats::path),
            new OfGame("usedFlags", GameStats::usedFlags),
            new OfGame("paused", GameStats::paused));

    private Measures() {}

    /** Puts a board's measures, and a game's, which are null where there is only a board. */
    static void addTo(Json object, BoardStats board, int zini, @Nullable GameStats game) {
        object.put("bbbv", board.bbbv())
                .put("openings", board.openings())
                .put("islands", board.islands())
                .put("zini", zini);
        for (OfGame measure : OF_GAME) {
            object.put(measure.key(), game == null ? null : measure.value().apply(game));
        }
    }
}

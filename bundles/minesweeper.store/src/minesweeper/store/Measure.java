package minesweeper.store;

import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import minesweeper.engine.stats.GameStats;

/** A figure of a game. Each has a column of the same name, so that the history sorts by it without computing. */
public enum Measure {
    TIME_MS("timeMs", whole(GameStats::timeMs)),
    BBBV("bbbv", whole(stats -> stats.board().bbbv())),
    BBBV_SOLVED("bbbvSolved", whole(GameStats::bbbvSolved)),
    BBBV_PER_SECOND("bbbvPerSecond", game -> game.stats().bbbvPerSecond()),
    EFFICIENCY("efficiency", game -> game.stats().efficiency()),
    CLICKS("clicks", whole(stats -> stats.clicks().total())),
    LEFT_CLICKS("left", whole(stats -> stats.clicks().left())),
    RIGHT_CLICKS("right", whole(stats -> stats.clicks().right())),
    CHORDS("double", whole(stats -> stats.clicks().chords())),
    EFFECTIVE_CLICKS("ce", whole(stats -> stats.clicks().effective())),
    CORRECTNESS("correctness", game -> game.stats().correctness()),
    THROUGHPUT("throughput", game -> game.stats().throughput()),
    ESTIMATED_TIME("estimatedSeconds", game -> game.stats().estimatedSeconds()),
    RQP("rqp", game -> game.stats().rqp()),
    QG("qg", game -> game.stats().qg()),
    STNB("stnb", game -> game.stats().stnb()),
    ZINI("zini", game -> OptionalDouble.of(game.zini())),
    OPENINGS("openings", whole(stats -> stats.board().openings())),
    ISLANDS("islands", whole(stats -> stats.board().islands())),
    PATH("path", game -> OptionalDouble.of(game.stats().path()));

    private final String key;
    private final Function<StoredGame, OptionalDouble> value;

    Measure(String key, Function<StoredGame, OptionalDouble> value) {
        this.key = key;
        this.value = value;
    }

    private static Function<StoredGame, OptionalDouble> whole(ToLongFunction<GameStats> count) {
        return game -> OptionalDouble.of(count.applyAsLong(game.stats()));
    }

    /** Returns the name that scripts know it by. */
    public String key() {
        return key;
    }

    public OptionalDouble of(StoredGame game) {
        return value.apply(game);
    }

    String column() {
        return name().toLowerCase(Locale.ROOT);
    }
}

package minesweeper.store.games;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import minesweeper.engine.play.Level;
import minesweeper.store.games.Totals.Score;
import minesweeper.store.sql.Sql;

/** Works out the {@link Totals} of one level from its games, in the order of play. */
public final class TotalsCounter {
    private static final String COLUMNS = "SELECT CASE WHEN practice THEN iif(" + Filter.AUTOPLAYED
            + ", 3, 2) ELSE imported END, won, time_ms, date, id FROM ";

    /** In the order of the numbers that the query gives them. */
    private enum Kind {
        PLAYED,
        IMPORTED,
        PRACTICE,
        AUTOPLAY
    }

    private final int[] games = new int[Kind.values().length];
    private final int[] wins = new int[Kind.values().length];
    private final LongStream.Builder times = LongStream.builder();
    private int abandoned;
    private int streak;
    private int longestStreak;

    /** The latest games played here, as a ring. */
    private final BitSet latestWins = new BitSet();

    private int mostWinsInHundred;

    private TotalsCounter() {}

    /** Returns nothing if the level has no game that passes the filter. */
    public static Optional<Totals> of(Sql sql, Level level, Filter filter) throws SQLException {
        Filter started = filter.countedOn(level);
        Filter finished = started.finished(true);
        TotalsCounter sum = new TotalsCounter();
        sql.forEach(
                COLUMNS + "games INDEXED BY games_by_level" + finished.sql() + " UNION ALL " + COLUMNS
                        + Abandoned.AS_GAMES + started.sql() + " ORDER BY date, id",
                sum::add,
                Stream.of(finished.values(), started.values())
                        .flatMap(Stream::of)
                        .toArray());
        return IntStream.of(sum.games).sum() == 0 ? Optional.empty() : Optional.of(sum.totals(level));
    }

    private void add(ResultSet row) throws SQLException {
        Kind kind = Kind.values()[Math.floorMod(row.getInt(1), games.length)];
        boolean won = row.getBoolean(2);
        games[kind.ordinal()]++;
        wins[kind.ordinal()] += won ? 1 : 0;
        if (won && (kind == Kind.PLAYED || kind == Kind.IMPORTED)) {
            times.add(row.getLong(3));
        }
        if (kind == Kind.PLAYED) {
            abandoned += row.getLong(5) == 0 ? 1 : 0;
            streak = won ? streak + 1 : 0;
            longestStreak = Math.max(longestStreak, streak);
            latestWins.set(games[kind.ordinal()] % Totals.RUN, won);
            mostWinsInHundred = Math.max(mostWinsInHundred, latestWins.cardinality());
        }
    }

    private Totals totals(Level level) {
        long[] sorted = times.build().sorted().toArray();
        OptionalLong median = sorted.length == 0
                ? OptionalLong.empty()
                : OptionalLong.of((sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2);
        return new Totals(
                level,
                score(Kind.PLAYED),
                abandoned,
                score(Kind.IMPORTED),
                score(Kind.PRACTICE),
                score(Kind.AUTOPLAY),
                streak,
                longestStreak,
                mostWinsInHundred,
                LongStream.of(sorted).findFirst(),
                median);
    }

    private Score score(Kind kind) {
        return new Score(wins[kind.ordinal()], games[kind.ordinal()]);
    }
}

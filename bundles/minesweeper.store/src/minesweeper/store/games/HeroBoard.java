package minesweeper.store.games;

import java.sql.SQLException;
import java.util.List;
import minesweeper.engine.play.Level;
import minesweeper.engine.stats.Measure;
import minesweeper.store.sql.Sql;

/**
 * Which wins compete on a hero board, and by what.
 *
 * @param noFlags only games without a flag compete
 * @param withOthers imported games compete even if they are not the player's own
 */
public record HeroBoard(Level level, Ranking ranking, boolean noFlags, boolean withOthers) {
    static final int PLACES = 10;

    /** What a board ranks by. Of two equal games the earlier is ahead. */
    public enum Ranking {
        TIME(Measure.TIME_MS, "time_ms"),
        SPEED(Measure.BBBV_PER_SECOND, "bbbv_per_second DESC"),
        EFFICIENCY(Measure.EFFICIENCY, "efficiency DESC, time_ms");

        private final Measure measure;
        private final String order;

        Ranking(Measure measure, String order) {
            this.measure = measure;
            this.order = order;
        }

        public Measure measure() {
            return measure;
        }

        /** Returns the ids of the best of these wins, best first. */
        public List<Long> best(Sql sql, Filter wins) throws SQLException {
            return sql.numbers(
                    "SELECT id FROM games INDEXED BY wins" + wins.sql() + " AND " + GameRows.column(measure)
                            + " NOT NULL ORDER BY " + order + ", date, id LIMIT " + PLACES,
                    wins.values());
        }
    }

    /** Returns the board that a player sees before choosing anything: their own wins, by time. */
    public static HeroBoard of(Level level) {
        return new HeroBoard(level, Ranking.TIME, false, false);
    }

    public Filter contenders() {
        Filter wins = Filter.contenders(level).unretired();
        wins = withOthers ? wins : wins.own();
        return noFlags ? wins.usedFlags(false) : wins;
    }
}

package minesweeper.store;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How the history is sorted. Ties go by id, and games without the value come last. */
public final class Order {
    public static final Order DATE = ofNumber("date");
    public static final Order ID = ofNumber("id");
    public static final Order LEVEL = ofNumber("((width * height) << 30) + (mines << 10) + width");
    public static final Order DEALING = ofText("dealing");
    public static final Order RESULT = ofNumber("2 * won + (status IN ('EXPLODED', 'TIMED_OUT'))");
    public static final Order PLAYER = ofText("player COLLATE NOCASE");
    public static final Order MARKS = ofNumber("8 * practice + 4 * imported + 2 * paused + NOT used_flags");

    private record Keyed(double key, long id) implements Comparable<Keyed> {
        @Override
        public int compareTo(Keyed other) {
            return key == other.key ? Long.compare(id, other.id) : Double.compare(key, other.key);
        }
    }

    private final String expression;
    private final boolean numeric;
    private final boolean descending;

    private Order(String expression, boolean numeric, boolean descending) {
        this.expression = expression;
        this.numeric = numeric;
        this.descending = descending;
    }

    private static Order ofNumber(String expression) {
        return new Order(expression, true, false);
    }

    private static Order ofText(String expression) {
        return new Order(expression, false, false);
    }

    /** Sorts by a measure, least first, as the constants do. */
    public static Order by(Measure measure) {
        return ofNumber(measure.column());
    }

    public Order reversed() {
        return new Order(expression, numeric, !descending);
    }

    List<Long> ids(Sql sql, Filter filter) throws SQLException {
        List<Long> ids = numeric
                ? sortedHere(sql, filter)
                : sql.numbers(
                        "SELECT id FROM games" + filter.sql() + " ORDER BY " + expression + ", id", filter.values());
        if (descending) {
            Collections.reverse(ids);
        }
        return ids;
    }

    /** SQLite takes several times as long to sort numbers as to hand them over. */
    private List<Long> sortedHere(Sql sql, Filter filter) throws SQLException {
        String missing = descending ? "-1e999" : "1e999";
        String query = "SELECT ifnull(" + expression + ", " + missing + "), id FROM games" + filter.sql();
        List<Keyed> games = sql.list(query, row -> new Keyed(row.getDouble(1), row.getLong(2)), filter.values());
        Collections.sort(games);
        List<Long> ids = new ArrayList<>(games.size());
        games.forEach(game -> ids.add(game.id()));
        return ids;
    }
}

package minesweeper.store;

import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import minesweeper.engine.stats.Measure;

/** How the history is sorted. Ties go by id, a missing measure comes last, and a missing date counts as oldest. */
public final class Order {
    public static final Order DATE = inSql("date");
    public static final Order ID = inSql("id");
    public static final Order LEVEL = ofNumber("((width * height) << 30) + (mines << 10) + width");
    public static final Order DEALING = inSql("dealing");
    public static final Order RESULT = ofNumber("2 * won + (status IN ('EXPLODED', 'TIMED_OUT'))");
    public static final Order PLAYER = inSql("lower(player)");
    public static final Order MARKS = ofNumber("8 * practice + 4 * imported + 2 * paused + NOT used_flags");

    private final String expression;
    private final boolean sortedHere;
    private final boolean descending;

    private Order(String expression, boolean sortedHere, boolean descending) {
        this.expression = expression;
        this.sortedHere = sortedHere;
        this.descending = descending;
    }

    private static Order ofNumber(String expression) {
        return new Order(expression, true, false);
    }

    private static Order inSql(String expression) {
        return new Order(expression, false, false);
    }

    /** Sorts by a measure, least first, as the constants do. */
    public static Order by(Measure measure) {
        return ofNumber(Schema.column(measure));
    }

    public Order reversed() {
        return new Order(expression, sortedHere, !descending);
    }

    List<Long> ids(Sql sql, Filter filter) throws SQLException {
        if (sortedHere) {
            return sortHere(sql, filter);
        }
        String direction = descending ? " DESC, id DESC" : ", id";
        return sql.numbers(
                "SELECT id FROM games" + filter.sql() + " ORDER BY " + expression + direction, filter.values());
    }

    /** Without an index, SQLite takes several times as long to sort numbers as to hand them over. */
    private List<Long> sortHere(Sql sql, Filter filter) throws SQLException {
        String key = "ifnull(" + (descending ? "-" : "") + "(" + expression + "), 1e999)";
        DoubleStream.Builder keys = DoubleStream.builder();
        LongStream.Builder ids = LongStream.builder();
        sql.forEach(
                "SELECT " + key + ", id FROM games" + filter.sql() + " ORDER BY id" + (descending ? " DESC" : ""),
                row -> {
                    keys.add(row.getDouble(1));
                    ids.add(row.getLong(2));
                },
                filter.values());
        return new Numbers(sortedBy(keys.build().toArray(), ids.build().toArray()));
    }

    /** Sorts values by their keys, and keeps the order of those with equal keys. */
    private static long[] sortedBy(double[] keys, long[] values) {
        double[] ranking = keys.clone();
        Arrays.sort(ranking);
        // Equal keys are found at the same place, so a key's rank and position sort as one number.
        long[] sorted = new long[keys.length];
        Arrays.setAll(sorted, i -> (long) Arrays.binarySearch(ranking, keys[i]) << Integer.SIZE | i);
        Arrays.sort(sorted);
        Arrays.setAll(sorted, i -> values[(int) sorted[i]]);
        return sorted;
    }
}

package minesweeper.store.games;

import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.stats.Figure;
import minesweeper.engine.stats.Measure;
import minesweeper.store.sql.LongList;
import minesweeper.store.sql.Sql;

/** How the history is sorted. Ties go by id, a missing measure comes last, and a missing date counts as oldest. */
public final class Order {
    public static final Order DATE = inSql("date");
    public static final Order ID = inSql("id");
    public static final Order LEVEL =
            ofNumber("(" + placeOfShape() + " << 50) + ((width * height) << 30) + (mines << 10) + width");
    public static final Order DEALING = inSql("dealing");
    public static final Order RESULT = ofNumber("2 * won + (status IN ('EXPLODED', 'TIMED_OUT'))");
    public static final Order PLAYER = inSql("lower(player)");
    public static final Order MARKS = ofNumber("8 * practice + 4 * imported + 2 * paused + NOT used_flags");

    private static final double MISSING = Double.POSITIVE_INFINITY;

    /** Sorts the games that pass a filter. */
    private interface Sorter {
        public List<Long> ids(Sql sql, Filter filter, boolean descending) throws SQLException;
    }

    private final Sorter sorter;
    private final boolean descending;

    private Order(Sorter sorter, boolean descending) {
        this.sorter = sorter;
        this.descending = descending;
    }

    private static String placeOfShape() {
        List<Shape> shapes = Shapes.all();
        return IntStream.range(0, shapes.size())
                .mapToObj(place -> " WHEN '" + shapes.get(place).id() + "' THEN " + place)
                .collect(Collectors.joining("", "CASE shape", " ELSE " + shapes.size() + " END"));
    }

    private static Order inSql(String expression) {
        return new Order(
                (sql, filter, descending) -> sql.numbers(
                        "SELECT id FROM games" + filter.sql() + " ORDER BY " + expression
                                + (descending ? " DESC, id DESC" : ", id"),
                        filter.values()),
                false);
    }

    /** Without an index, SQLite takes several times as long to sort numbers as to hand them over. */
    private static Order ofNumber(String expression) {
        return sortedHere("ifnull(" + expression + ", 1e999)", row -> row.getDouble(2));
    }

    /** Sorts by a measure or a formula, least first, as the constants do. */
    public static Order by(Figure figure) {
        return by(figure, game -> game);
    }

    /** As {@link #by(Figure)}, with a function that adds to each game what the figure needs. */
    public static Order by(Figure figure, UnaryOperator<StoredGame> completing) {
        return figure instanceof Measure measure
                ? ofNumber(GameRows.column(measure))
                : sortedHere(
                        GameRows.COLUMNS,
                        row -> figure.of(completing.apply(GameRows.game(row)).stats())
                                .orElse(MISSING));
    }

    public Order reversed() {
        return new Order(sorter, !descending);
    }

    public List<Long> ids(Sql sql, Filter filter) throws SQLException {
        return sorter.ids(sql, filter, descending);
    }

    private static Order sortedHere(String columns, Sql.RowReader<Double> keyOf) {
        return new Order(
                (sql, filter, descending) -> {
                    DoubleStream.Builder keys = DoubleStream.builder();
                    LongStream.Builder ids = LongStream.builder();
                    sql.forEach(
                            "SELECT id, " + columns + " FROM games" + filter.sql(),
                            row -> {
                                double key = keyOf.read(row);
                                keys.add(descending && key != MISSING ? -key : key);
                                ids.add(descending ? -row.getLong(1) : row.getLong(1));
                            },
                            filter.values());
                    long[] sorted = sortedBy(keys.build().toArray(), ids.build().toArray());
                    Arrays.setAll(sorted, i -> Math.abs(sorted[i]));
                    return new LongList(sorted);
                },
                false);
    }

    /** Sorts values by their keys, and those with equal keys by themselves. */
    private static long[] sortedBy(double[] keys, long[] values) {
        double[] ranking = keys.clone();
        Arrays.sort(ranking);
        int distinct = 0;
        // Where the next value of each key goes, which in the end is where its values stop.
        int[] ends = new int[keys.length];
        for (int i = 0; i < ranking.length; i++) {
            if (i == 0 || Double.compare(ranking[i], ranking[distinct - 1]) != 0) {
                ranking[distinct] = ranking[i];
                ends[distinct++] = i;
            }
        }
        long[] sorted = new long[keys.length];
        for (int i = 0; i < keys.length; i++) {
            sorted[ends[Arrays.binarySearch(ranking, 0, distinct, keys[i])]++] = values[i];
        }
        for (int rank = 0; rank < distinct; rank++) {
            Arrays.sort(sorted, rank == 0 ? 0 : ends[rank - 1], ends[rank]);
        }
        return sorted;
    }
}

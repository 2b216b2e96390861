package minesweeper.store.games;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.OptionalDouble;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The little that charts need of a won game.
 *
 * @param own see {@link StoredGame#isOwn}
 */
public record Win(
        long id,
        @Nullable Instant date,
        long timeMs,
        int bbbv,
        OptionalDouble bbbvPerSecond,
        OptionalDouble efficiency,
        boolean own) {
    public static final String COLUMNS = "id, date, time_ms, bbbv, bbbv_per_second, efficiency, " + Filter.OWN;

    public static Win read(ResultSet row) throws SQLException {
        long millis = row.getLong(2);
        Instant date = row.wasNull() ? null : Instant.ofEpochMilli(millis);
        return new Win(
                row.getLong(1), date, row.getLong(3), row.getInt(4), figure(row, 5), figure(row, 6), row.getBoolean(7));
    }

    private static OptionalDouble figure(ResultSet row, int column) throws SQLException {
        double value = row.getDouble(column);
        return row.wasNull() ? OptionalDouble.empty() : OptionalDouble.of(value);
    }
}

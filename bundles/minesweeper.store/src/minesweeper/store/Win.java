package minesweeper.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.OptionalDouble;
import org.eclipse.jdt.annotation.Nullable;

/** The little that charts need of a won game. */
public record Win(long id, @Nullable Instant date, long timeMs, int bbbv, OptionalDouble bbbvPerSecond) {
    static final String COLUMNS = "id, date, time_ms, bbbv, bbbv_per_second";

    static Win read(ResultSet row) throws SQLException {
        long millis = row.getLong(2);
        Instant date = row.wasNull() ? null : Instant.ofEpochMilli(millis);
        double speed = row.getDouble(5);
        OptionalDouble bbbvPerSecond = row.wasNull() ? OptionalDouble.empty() : OptionalDouble.of(speed);
        return new Win(row.getLong(1), date, row.getLong(3), row.getInt(4), bbbvPerSecond);
    }
}

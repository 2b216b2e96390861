package minesweeper.store.sql;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reaches the rows of a table by their ids and by walking it from both ends, since damage may bar either way. */
public final class DamagedTable<T> {
    private final Sql sql;
    private final String lookUp;
    private final Sql.RowReader<T> reader;
    private final Set<Long> ids = new HashSet<>();
    private final Map<Long, T> strays = new HashMap<>();
    private final boolean walkedWhole;

    public DamagedTable(Sql sql, String table, String columns, Sql.RowReader<T> reader) throws SQLException {
        this.sql = sql;
        this.reader = reader;
        String select = "SELECT rowid, " + columns + " FROM " + table + " NOT INDEXED WHERE ";
        lookUp = select + "rowid = ?";
        walkedWhole = walk(sql, "SELECT rowid FROM " + table + " NOT INDEXED", "rowid", row -> ids.add(row.getLong(1)));
        List<Long> astray = new ArrayList<>();
        String exists = "SELECT rowid FROM " + table + " WHERE rowid = ?";
        for (long id : ids) {
            if (sql.unlessDamaged(same -> same.numbers(exists, id))
                    .orElse(List.of())
                    .isEmpty()) {
                astray.add(id);
            }
        }
        if (!astray.isEmpty()) {
            walk(
                    sql,
                    select + "+rowid IN (SELECT value FROM json_each(?))",
                    "rowid",
                    this::keepStray,
                    astray.toString());
        }
    }

    /** Hands over the rows from each end up to the damage, and tells whether there was none. */
    public static boolean walk(Sql sql, String select, String order, Sql.RowAction action, Object... values)
            throws SQLException {
        for (String direction : List.of("", " DESC")) {
            String query = select + " ORDER BY " + order.replace(",", direction + ",") + direction;
            Sql.Work<Boolean> pass = same -> {
                same.forEach(query, action, (Object[]) values);
                return true;
            };
            if (sql.unlessDamaged(pass).isPresent()) {
                return true;
            }
        }
        return false;
    }

    private void keepStray(ResultSet row) throws SQLException {
        sql.unlessDamaged(same -> strays.putIfAbsent(row.getLong(1), reader.read(row)) == null);
    }

    /** Returns the ids that a walk came across. There may be more between two damaged pages. */
    public Set<Long> ids() {
        return ids;
    }

    public boolean walkedWhole() {
        return walkedWhole;
    }

    public Optional<T> row(long id) throws SQLException {
        Optional<T> found =
                sql.unlessDamaged(same -> same.first(lookUp, reader, id)).flatMap(row -> row);
        return found.isPresent() || !strays.containsKey(id) ? found : Optional.of(strays.get(id));
    }
}

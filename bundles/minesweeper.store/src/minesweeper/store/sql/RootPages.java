package minesweeper.store.sql;

import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;

/**
 * A second copy of where each table and index begins, for when the definitions are damaged. It is kept in {@code
 * sqlite_sequence}, which takes any name with a number, and begins on the third page in the files of every version.
 */
public final class RootPages {
    public static final int OF_THE_NOTES = 3;

    /** The name under which the file's version is noted among the pages. */
    public static final String VERSION = "user_version";

    private static final String PREFIX = "noted ";

    private RootPages() {}

    static void note(Sql sql) throws SQLException {
        sql.update("DELETE FROM sqlite_sequence WHERE name LIKE ? || '%'", PREFIX);
        sql.update("INSERT INTO sqlite_sequence SELECT ? || name, rootpage FROM sqlite_schema", PREFIX);
        sql.update("INSERT INTO sqlite_sequence SELECT ?, user_version FROM pragma_user_version", PREFIX + VERSION);
    }

    /** Returns the pages by name, as far as they can be read from a table of the notes' form. */
    public static Map<String, Long> read(Sql sql, String table) throws SQLException {
        Map<String, Long> pages = new HashMap<>();
        sql.unlessDamaged(same -> {
            same.forEach(
                    "SELECT substr(name, length(?1) + 1), seq FROM " + table + " WHERE name LIKE ?1 || '%'",
                    row -> pages.put(row.getString(1), row.getLong(2)),
                    PREFIX);
            return true;
        });
        return pages;
    }
}

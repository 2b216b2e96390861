package minesweeper.store.sql;

import java.sql.SQLException;
import java.util.List;

/**
 * The tables, as one migration for each version.
 *
 * @param conversion what SQL cannot do. It runs after all migrations, so it can use today's code on today's tables
 */
public record Schema(List<String> migrations, Conversion conversion) {
    /** Brings the rows of an older version up to date. */
    public interface Conversion {
        void run(Sql sql, int fromVersion) throws SQLException;
    }

    public int version() {
        return migrations.size();
    }

    /** Returns the tables as an earlier release had them. */
    public Schema upTo(int version) {
        return version == version() ? this : new Schema(migrations.subList(0, version), (sql, from) -> {});
    }

    /** Returns a database's version, after making sure that it is one of ours. */
    public int versionOf(Sql sql) throws SQLException {
        List<Integer> versions = sql.list("""
                SELECT user_version FROM pragma_user_version
                WHERE user_version > ?
                OR user_version = 0 AND NOT EXISTS (SELECT 1 FROM sqlite_schema)
                OR user_version > 0 AND 2 = (SELECT count(*) FROM sqlite_schema WHERE name IN ('games', 'recordings'))
                """, row -> row.getInt(1), version());
        if (versions.isEmpty()) {
            throw Sql.damage("Not a database of games");
        }
        return versions.get(0);
    }

    /** Tells whether a database has the tables and indexes of a version, word for word. */
    public boolean isIn(Sql sql, int version) throws SQLException {
        if (version < 1 || version > version()) {
            return false;
        }
        try (Sql model = Sql.inMemory()) {
            upTo(version).migrate(model);
            return definitions(sql).containsAll(definitions(model));
        }
    }

    private static List<String> definitions(Sql sql) throws SQLException {
        return sql.list("SELECT ifnull(sql, '') FROM sqlite_schema", row -> row.getString(1));
    }

    /** Brings a database up to date, wholly or not at all. */
    public void migrate(Sql sql) throws SQLException {
        if (versionOf(sql) >= version()) {
            return;
        }
        sql.transaction(locked -> {
            // Read again under the lock, since another process may have been first.
            int found = versionOf(locked);
            for (int from = found; from < version(); from++) {
                locked.script(migrations.get(from) + ";PRAGMA user_version = " + (from + 1));
            }
            if (found < version()) {
                conversion.run(locked, found);
                RootPages.note(locked);
            }
            return true;
        });
    }
}

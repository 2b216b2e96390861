package minesweeper.store;

import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import minesweeper.engine.stats.Measure;

/** The tables, as one migration per version. A released migration is never edited: a change is a new one. */
record Schema(List<String> migrations) {
    static final Schema CURRENT = new Schema(List.of("""
            CREATE TABLE games (
                id INTEGER PRIMARY KEY AUTOINCREMENT,
                date INTEGER,
                width INTEGER NOT NULL,
                height INTEGER NOT NULL,
                mines INTEGER NOT NULL,
                dealing TEXT NOT NULL,
                status TEXT NOT NULL,
                won INTEGER NOT NULL,
                practice INTEGER NOT NULL,
                imported INTEGER NOT NULL,
                retired INTEGER NOT NULL,
                used_flags INTEGER NOT NULL,
                paused INTEGER NOT NULL,
                player TEXT NOT NULL,
                time_ms INTEGER NOT NULL,
                bbbv INTEGER NOT NULL,
                bbbv_solved INTEGER NOT NULL,
                bbbv_per_second REAL,
                efficiency REAL,
                clicks INTEGER NOT NULL,
                left_clicks INTEGER NOT NULL,
                right_clicks INTEGER NOT NULL,
                chords INTEGER NOT NULL,
                effective_clicks INTEGER NOT NULL,
                correctness REAL,
                throughput REAL,
                estimated_time REAL,
                rqp REAL,
                qg REAL,
                stnb REAL,
                zini INTEGER NOT NULL,
                openings INTEGER NOT NULL,
                islands INTEGER NOT NULL,
                path REAL NOT NULL);
            CREATE INDEX games_by_date ON games (date);
            CREATE INDEX games_by_level ON games (width, height, mines, dealing);
            CREATE INDEX heroes ON games (width, height, mines, time_ms, date, id, dealing, imported)
                WHERE won AND NOT practice AND NOT retired;
            CREATE TABLE recordings (
                game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
                moves_hash INTEGER NOT NULL,
                inputs_hash INTEGER NOT NULL,
                bytes BLOB NOT NULL);
            CREATE INDEX recordings_by_hash ON recordings (moves_hash, inputs_hash);
            """, """
            ALTER TABLE games ADD practice_reasons TEXT NOT NULL DEFAULT '';
            UPDATE games SET practice_reasons = 'given' WHERE practice AND NOT imported AND dealing = 'given';
            """));

    static String column(Measure measure) {
        return measure.name().toLowerCase(Locale.ROOT);
    }

    int version() {
        return migrations.size();
    }

    /** Returns a database's version, after making sure that it is one of ours. */
    int versionOf(Sql sql) throws SQLException {
        List<Integer> versions = sql.list("""
                SELECT user_version FROM pragma_user_version WHERE user_version > ?
                    OR user_version = 0 AND NOT EXISTS (SELECT 1 FROM sqlite_schema)
                    OR user_version > 0 AND 2 = (SELECT count(*) FROM sqlite_schema WHERE name IN ('games', 'recordings'))
                """, row -> row.getInt(1), version());
        if (versions.isEmpty()) {
            throw Sql.damage("Not a database of games");
        }
        return versions.get(0);
    }

    /** Brings a database up to date, wholly or not at all. */
    void migrate(Sql sql) throws SQLException {
        if (versionOf(sql) >= version()) {
            return;
        }
        sql.transaction(locked -> {
            // Read again under the lock, since another process may have been first.
            for (int from = versionOf(locked); from < version(); from++) {
                locked.script(migrations.get(from) + ";PRAGMA user_version = " + (from + 1));
            }
            return true;
        });
    }
}

package minesweeper.store.sql;

import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import minesweeper.engine.stats.Measure;

/** The tables, as one migration per version. A released migration is never edited: a change is a new one. */
public record Schema(List<String> migrations) {
    /** Holds for a row of {@code games} that can be shown. Text sorts after every number. It is part of version 2. */
    public static final String SOUND = """
            (typeof(width + height + mines + time_ms + won + practice + imported + retired + used_flags + paused) = 'integer'
            AND min(width - 1, height - 1, mines, time_ms, won, practice, imported, retired, used_flags, paused, bbbv_solved,
                left_clicks, right_clicks, chords, effective_clicks, zini, openings, islands, path) >= 0
            AND max(practice, imported, retired, used_flags, paused) <= 1
            AND max(width, height) <= 1000 AND mines < width * height AND bbbv_solved <= bbbv
            AND max(bbbv, left_clicks, right_clicks, chords, effective_clicks, zini, openings, islands) < 2147483648
            AND max(time_ms, path, ifnull(bbbv_per_second, 0)) < 1e19
            AND status IN ('FRESH', 'RUNNING', 'CLEARED', 'WON_BY_FLAGS', 'EXPLODED', 'TIMED_OUT')
            AND won = (status IN ('CLEARED', 'WON_BY_FLAGS'))
            AND typeof(date) IN ('integer', 'null') AND typeof(dealing) = 'text' AND typeof(player) = 'text')""";

    public static final Schema CURRENT = new Schema(List.of("""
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
            """, compact("""
            ALTER TABLE games ADD practice_reasons TEXT NOT NULL DEFAULT '';
            UPDATE games SET practice_reasons = 'given' WHERE practice AND NOT imported AND dealing = 'given';
            ALTER TABLE games ADD clicks_per_second REAL;
            ALTER TABLE games ADD flags INTEGER;
            UPDATE games SET clicks_per_second = clicks / (time_ms / 1000.0), flags = iif(used_flags, NULL, 0);
            ALTER TABLE games ADD mine INTEGER NOT NULL DEFAULT 0;
            CREATE INDEX wins ON games (
                width, height, mines, time_ms, date, dealing, imported, mine, retired, used_flags, bbbv, bbbv_per_second,
                efficiency) WHERE won AND NOT practice;
            CREATE TABLE abandoned (
                key INTEGER PRIMARY KEY,
                date INTEGER NOT NULL,
                width INTEGER NOT NULL,
                height INTEGER NOT NULL,
                mines INTEGER NOT NULL,
                dealing TEXT NOT NULL,
                player TEXT NOT NULL,
                practice_reasons TEXT NOT NULL,
                used_flags INTEGER NOT NULL,
                finished INTEGER NOT NULL);
            CREATE TABLE dailies (
                day INTEGER PRIMARY KEY,
                attempt INTEGER NOT NULL,
                status TEXT NOT NULL,
                time_ms INTEGER NOT NULL,
                percent_cleared INTEGER NOT NULL,
                on_the_day INTEGER NOT NULL,
                helped INTEGER NOT NULL);
            CREATE TABLE grades (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, grade TEXT NOT NULL);
            CREATE TABLE originals (
                game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
                extension TEXT NOT NULL,
                bytes BLOB NOT NULL);
            CREATE INDEX bad_games ON games (id) WHERE %s IS NOT 1;
            CREATE TABLE reported (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE);
            """.formatted(SOUND))));

    /** SQLite keeps the definitions as they are written, and {@code FirstPage} needs all of them on one page. */
    private static String compact(String statements) {
        return statements.replaceAll("\\s+", " ").replaceAll(" ?([,+=<>]) ?", "$1");
    }

    public static String column(Measure measure) {
        return measure.name().toLowerCase(Locale.ROOT);
    }

    public int version() {
        return migrations.size();
    }

    /** Returns a database's version, after making sure that it is one of ours. */
    public int versionOf(Sql sql) throws SQLException {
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

    /** Tells whether a database has the tables and indexes of a version, word for word. */
    public boolean isIn(Sql sql, int version) throws SQLException {
        if (version < 1 || version > version()) {
            return false;
        }
        try (Sql model = Sql.inMemory()) {
            new Schema(migrations.subList(0, version)).migrate(model);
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
            for (int from = versionOf(locked); from < version(); from++) {
                locked.script(migrations.get(from) + ";PRAGMA user_version = " + (from + 1));
            }
            return true;
        });
    }
}

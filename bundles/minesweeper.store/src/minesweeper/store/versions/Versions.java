package minesweeper.store.versions;

import java.util.List;
import minesweeper.store.games.GameRows;
import minesweeper.store.sql.Schema;

/** The migrations. A released one is never edited: a change is a new one. */
public final class Versions {
    private static final String ONE = """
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
            """;

    private static final String TWO = withoutSpaces("""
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
            """.formatted(GameRows.SOUND));

    /** A game played here takes the hash of its inputs as its identity, and an imported one that of its moves. */
    private static final String THREE = """
            ALTER TABLE recordings RENAME inputs_hash TO identity;
            UPDATE recordings SET identity = moves_hash WHERE game IN (SELECT id FROM games WHERE imported);
            CREATE TABLE progress (
                id INTEGER PRIMARY KEY,
                kind TEXT NOT NULL,
                date INTEGER NOT NULL,
                value TEXT NOT NULL,
                checksum INTEGER NOT NULL);
            CREATE UNIQUE INDEX progress_by_kind ON progress (kind, checksum);
            CREATE TABLE workings (
                game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
                kind TEXT NOT NULL,
                value TEXT NOT NULL,
                PRIMARY KEY (game, kind));
            CREATE TABLE files_read (path INTEGER PRIMARY KEY, stamp INTEGER, game INTEGER);
            ALTER TABLE games ADD shape TEXT NOT NULL DEFAULT 'square';
            ALTER TABLE abandoned ADD shape TEXT NOT NULL DEFAULT 'square';
            DROP INDEX games_by_level;
            CREATE INDEX games_by_level ON games (width, height, mines, dealing, shape);
            DROP INDEX wins;
            CREATE INDEX wins ON games (
                width, height, mines, shape, time_ms, date, dealing, imported, mine, retired, used_flags, bbbv,
                bbbv_per_second, efficiency) WHERE won AND NOT practice;
            CREATE INDEX games_by_shape ON games (shape) WHERE shape != 'square';
            """;

    public static final Schema CURRENT = new Schema(List.of(ONE, TWO, THREE), OlderRows::convert);

    private Versions() {}

    /** Version 2 was released in this spelling, and its files are recognised word for word. */
    private static String withoutSpaces(String statements) {
        return statements.replaceAll("\\s+", " ").replaceAll(" ?([,+=<>]) ?", "$1");
    }
}

package minesweeper.store.recovery;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.stats.GameStats;
import minesweeper.store.SafeFiles;
import minesweeper.store.codec.PackedRecording;
import minesweeper.store.games.Abandoned;
import minesweeper.store.games.GameRows;
import minesweeper.store.games.OriginalFile;
import minesweeper.store.games.StoredGame;
import minesweeper.store.progress.DailyAttempt;
import minesweeper.store.sql.DamagedTable;
import minesweeper.store.sql.DatabaseFile;
import minesweeper.store.sql.LongList;
import minesweeper.store.sql.Schema;
import minesweeper.store.sql.Sql;

/** Whatever SQLite can still read in a private copy of a database of any version, from its tables and its indexes. */
public final class ReadableRows implements AutoCloseable {
    /** No game takes less room, so a larger id than the file has room for is not worth counting up to. */
    private static final int BYTES_PER_ID = 32;

    /** Looked for beyond the last id that anything lists. */
    private static final int EXTRA_IDS = 200;

    private static final long MAX_ID = 1L << 40;

    private final Sql sql;
    private final DamagedTable<StoredGame> games;
    private final DamagedTable<PackedRecording> recordings;
    private final DamagedTable<OriginalFile> originals;
    private final Map<Long, Instant> dates = new HashMap<>();
    private final Map<Long, Dealing> dealings = new HashMap<>();
    private final Map<Long, Long> inputsHashes = new HashMap<>();
    private final Set<Long> onBoards = new HashSet<>();
    private final NavigableSet<Long> listed = new TreeSet<>();
    private final boolean boardsAreWhole;
    private final boolean counted;
    private final long lastId;
    private final long probedUpTo;

    private ReadableRows(Sql sql, long bytes) throws SQLException {
        this.sql = sql;
        games = new DamagedTable<>(sql, "games", newColumns() + GameRows.COLUMNS, GameRows::game);
        recordings = new DamagedTable<>(sql, "recordings", "*", GameRows::recording);
        originals = new DamagedTable<>(sql, "originals", "*", OriginalFile::read);
        listed.addAll(games.ids());
        listed.addAll(recordings.ids());
        counted = readIndexes() || games.walkedWhole();
        boardsAreWhole = DamagedTable.walk(
                sql,
                "SELECT id FROM games INDEXED BY heroes WHERE won AND NOT practice AND NOT retired",
                "width, height, mines",
                row -> onBoards.add(row.getLong(1)));
        long room = bytes / BYTES_PER_ID;
        lastId = sql.unlessDamaged(same -> same.numbers("SELECT seq FROM sqlite_sequence WHERE name = 'games'"))
                .flatMap(values ->
                        values.stream().filter(id -> id > 0 && id < MAX_ID).findFirst())
                .orElse(listed.headSet(room, true).stream().reduce(0L, Math::max));
        probedUpTo = Math.min(lastId, room) + EXTRA_IDS;
    }

    /** The copy is changed, and must outlast what is returned. */
    public static ReadableRows of(Path copy) throws SQLException, IOException {
        Sql sql = FirstPage.open(copy);
        try {
            return new ReadableRows(
                    sql,
                    Files.size(copy)
                            + SafeFiles.withSuffix(copy, DatabaseFile.WAL)
                                    .toFile()
                                    .length());
        } catch (SQLException | IOException | RuntimeException e) {
            sql.close();
            throw e;
        }
    }

    /** A damaged file cannot be migrated, so rows of version 1 get their new columns as they are read. */
    private String newColumns() throws SQLException {
        boolean stored = sql.unlessDamaged(same -> same.numbers("SELECT practice_reasons FROM games LIMIT 0"))
                .isPresent();
        return "coalesce(nullif(" + (stored ? "practice_reasons" : "''")
                + ", ''), iif(NOT imported AND dealing = 'given', 'given', '')) AS practice_reasons, "
                + "coalesce(" + (stored ? "flags" : "NULL") + ", iif(used_flags, NULL, 0)) AS flags, "
                + (stored ? "" : "0 AS mine, ");
    }

    /** Tells whether any index that lists every game could be read from end to end. */
    private boolean readIndexes() throws SQLException {
        boolean byDate = DamagedTable.walk(sql, "SELECT id, date FROM games INDEXED BY games_by_date", "date", row -> {
            listed.add(row.getLong(1));
            if (row.getObject(2) instanceof Number millis) {
                dates.put(row.getLong(1), Instant.ofEpochMilli(millis.longValue()));
            }
        });
        boolean byLevel = DamagedTable.walk(
                sql,
                "SELECT id, dealing FROM games INDEXED BY games_by_level",
                "width, height, mines, dealing",
                row -> {
                    listed.add(row.getLong(1));
                    if (row.getObject(2) instanceof String dealing) {
                        dealings.put(row.getLong(1), Dealing.decode(dealing));
                    }
                });
        boolean byHash = DamagedTable.walk(
                sql,
                "SELECT game, inputs_hash FROM recordings INDEXED BY recordings_by_hash",
                "moves_hash, inputs_hash",
                row -> inputsHashes.put(row.getLong(1), row.getLong(2)));
        listed.addAll(inputsHashes.keySet());
        return byDate || byLevel || byHash;
    }

    public boolean isNewer() throws SQLException {
        return sql.numbers("PRAGMA user_version").get(0) > Schema.CURRENT.version();
    }

    /** Returns every id under which there may be a game, in order. */
    public List<Long> candidates() {
        LongStream beyond =
                listed.subSet(probedUpTo, false, MAX_ID, false).stream().mapToLong(Long::longValue);
        return new LongList(
                LongStream.concat(LongStream.rangeClosed(1, probedUpTo), beyond).toArray());
    }

    /** Tells whether the file says that it held this game. A damaged page may list any number. */
    boolean lists(long id) {
        return id <= lastId && listed.contains(id);
    }

    /** Tells whether {@link #lists} knows every game. */
    boolean isCounted() {
        return counted;
    }

    /** Returns the highest id ever given, as far as is known. */
    long lastId() {
        return lastId;
    }

    Optional<StoredGame> game(long id) throws SQLException {
        return games.row(id);
    }

    Optional<PackedRecording> recording(long id) throws SQLException {
        return recordings.row(id).filter(PackedRecording::isWhole);
    }

    Optional<OriginalFile> original(long id) throws SQLException {
        return originals.row(id);
    }

    public List<Abandoned> abandoned() throws SQLException {
        return Abandoned.readable(sql);
    }

    public List<DailyAttempt> dailies() throws SQLException {
        return DailyAttempt.readable(sql);
    }

    /** Tells whether an index lists this very game, which shows that it has not been deleted. */
    boolean knows(StoredGame game, Optional<PackedRecording> recording) {
        Instant date = game.date();
        return date != null && date.equals(dates.get(game.id()))
                || recording
                        .filter(packed -> Long.valueOf(packed.inputsHash()).equals(inputsHashes.get(game.id())))
                        .isPresent();
    }

    /** Tells whether a game that could be on a hero board is known not to be. */
    boolean hasRetired(StoredGame game) {
        return boardsAreWhole && game.stats().status().isWon() && !game.practice() && !onBoards.contains(game.id());
    }

    /** Makes a row from a game's figures, and from what the indexes and a bad row still say of it. */
    StoredGame standIn(long id, GameStats stats) throws SQLException {
        BoardSize size = stats.size();
        String player = sql.unlessDamaged(same -> same.first(
                        "SELECT player FROM games NOT INDEXED WHERE id = ? AND typeof(player) = 'text' AND (width = ? OR height = ?)",
                        row -> row.getString(1),
                        id,
                        size.width(),
                        size.height()))
                .flatMap(name -> name)
                .orElse("");
        Dealing dealing = dealings.getOrDefault(id, Dealing.GIVEN);
        return new StoredGame(id, dates.get(id), dealing, player, Set.of(), false, false, false, stats)
                .asStandIn(stats);
    }

    @Override
    public void close() throws SQLException {
        sql.close();
    }
}

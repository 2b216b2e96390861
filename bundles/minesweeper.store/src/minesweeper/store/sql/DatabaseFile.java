package minesweeper.store.sql;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import minesweeper.store.SafeFiles;
import minesweeper.store.StoreException;
import minesweeper.store.StoreException.Reason;

/** The ways to open and to copy a database file that others may be using. */
public record DatabaseFile(Path path, Schema schema) {
    public static final String NAME = "games.db";
    public static final String WAL = "-wal";
    public static final String SHM = "-shm";
    public static final String UNCHANGING = "mode=ro&immutable=1";

    private static final int SMALLEST_PAGE = 512;
    private static final int LOG_TRIES = 3;

    /** Returns what tells this file from one that takes its name, or nothing if there is none. */
    public Optional<Object> key() throws IOException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            return Optional.of(attributes.fileKey() != null ? attributes.fileKey() : attributes.creationTime());
        } catch (IOException e) {
            if (e instanceof NoSuchFileException || !Files.exists(path)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    public int version() throws SQLException, IOException {
        if (!Files.exists(path)) {
            return 0;
        }
        try (Sql sql = openTraceless()) {
            return schema.versionOf(sql);
        }
    }

    /** Tells whether the file holds the tables that its version should. */
    public boolean hasItsTables() throws SQLException, IOException {
        if (!Files.exists(path)) {
            return true;
        }
        try (Sql sql = openTraceless()) {
            return sql.unlessDamaged(same -> schema.isIn(same, schema.versionOf(same)))
                    .orElse(false);
        }
    }

    /** Opens the file in a way in which reading leaves the folder as it was. */
    private Sql openTraceless() throws SQLException, IOException {
        Path log = SafeFiles.withSuffix(path, WAL);
        // SQLite would take a stump for a new one, and delete the log with the latest games.
        long size = Files.size(path);
        if (size < SMALLEST_PAGE && (size > 0 || log.toFile().length() > 0)) {
            throw Sql.damage("A database without a page");
        }
        if (Files.exists(log)) {
            // A writable connection would move the log into the file when it closes.
            return Sql.open(path, "mode=ro");
        }
        // A read-only one would make a log and be unable to remove it.
        return Sql.open(path, StoreException.isReadOnly(path) ? UNCHANGING : "mode=rw");
    }

    public Sql openForWriting() throws SQLException, IOException {
        if (!Files.isDirectory(path.getParent())) {
            Files.createDirectories(path.getParent());
        }
        return Sql.open(path, "mode=rwc").setUp(sql -> {
            useLog(sql);
            sql.script("PRAGMA synchronous = FULL");
            schema.migrate(sql);
        });
    }

    /** Of two connections that turn a new file's log on at once, SQLite refuses one without waiting. */
    private static void useLog(Sql sql) throws SQLException {
        for (int triesLeft = LOG_TRIES; ; triesLeft--) {
            try {
                sql.script("PRAGMA journal_mode = WAL");
                return;
            } catch (SQLException e) {
                if (triesLeft == 1 || Sql.reason(e) != Reason.BUSY) {
                    throw e;
                }
                sql.transaction(waited -> true);
            }
        }
    }

    /** An older version is migrated in memory. */
    public Sql openForReading(int version) throws SQLException, IOException {
        Sql opened = version == 0 ? Sql.inMemory() : openTraceless();
        if (version > 0 && version < schema.version()) {
            try (Sql older = opened) {
                opened = older.copyInMemory();
            }
        }
        return opened.setUp(sql -> {
            schema.migrate(sql);
            sql.script("PRAGMA query_only = ON");
        });
    }

    /**
     * Copies every page, good or bad. SQLite does it if it can, for a consistent copy, and because on Unix closing the
     * file by any other way drops the locks that this process's connections have on it.
     */
    public void copyTo(Path copy) throws SQLException, IOException {
        try (Sql sql = openTraceless()) {
            sql.numbers("PRAGMA schema_version");
            sql.copyTo(copy);
        } catch (SQLException e) {
            if (!Sql.isDamage(e)) {
                throw e;
            }
            copyBytes(path, copy);
        }
    }

    /** Copies a database and its log without opening it, and without its permissions. */
    public static void copyBytes(Path database, Path copy) throws IOException {
        for (String suffix : List.of("", WAL)) {
            Path part = SafeFiles.withSuffix(database, suffix);
            if (Files.exists(part)) {
                try (OutputStream out = Files.newOutputStream(SafeFiles.withSuffix(copy, suffix))) {
                    Files.copy(part, out);
                }
            }
        }
    }

    /** Writes a database that has its first page and nothing else. */
    public static void writeEmpty(Path scratch) throws SQLException {
        try (Sql sql = Sql.open(scratch, "mode=rwc")) {
            sql.script("PRAGMA synchronous = OFF; PRAGMA user_version = 0");
        }
    }
}

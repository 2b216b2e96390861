package minesweeper.store;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import minesweeper.store.StoreException.Reason;
import org.eclipse.jdt.annotation.Nullable;
import org.sqlite.SQLiteErrorCode;

/** The life of the database file: opening, versions, damage, and failures put into the player's words. */
final class Database implements AutoCloseable {
    private static final String WAL = "-wal";
    private static final String SHM = "-shm";
    private static final int SMALLEST_PAGE = 512;
    private static final int LOG_TRIES = 3;

    private final Path file;
    private final Schema schema;
    private final boolean forWriting;
    private final List<String> notices = new ArrayList<>();
    private @Nullable Sql connection;
    private @Nullable Object connectedFile;

    Database(Path file, Schema schema, boolean forWriting) throws StoreException {
        this.file = file.toAbsolutePath();
        this.schema = schema;
        this.forWriting = forWriting;
        attempt(forWriting ? "cannotKeepGames" : "cannotReadGames", sql -> true);
    }

    Path file() {
        return file;
    }

    <T> T read(Sql.Work<T> work) throws StoreException {
        return attempt("cannotReadGames", work);
    }

    <T> T write(Sql.Work<T> work) throws StoreException {
        return attempt("cannotKeepGames", sql -> sql.transaction(work));
    }

    /** Writes one part of a long task, then leaves the lock free for as long again, so that other writers get in. */
    <T> T writeBatch(Sql.Work<T> work) throws StoreException {
        long start = System.nanoTime();
        T result = write(work);
        LockSupport.parkNanos(System.nanoTime() - start);
        return result;
    }

    private <T> T attempt(String what, Sql.Work<T> work) throws StoreException {
        try {
            try {
                return work.run(connect(what));
            } catch (SQLException e) {
                if (reason(e) != Reason.DAMAGED || !mayWrite()) {
                    throw e;
                }
                setAside();
                return work.run(connect(what));
            }
        } catch (SQLException e) {
            Reason reason = reason(e);
            throw reason == Reason.OTHER
                    ? StoreException.ofWriting(what, file, e)
                    : StoreException.of(what, reason, file, e);
        } catch (IOException e) {
            throw StoreException.ofWriting(what, file, e);
        }
    }

    private static Reason reason(SQLException e) {
        return switch (SQLiteErrorCode.getErrorCode(e.getErrorCode())) {
            case SQLITE_CORRUPT, SQLITE_NOTADB -> Reason.DAMAGED;
            case SQLITE_FULL -> Reason.DISK_FULL;
            case SQLITE_READONLY -> Reason.READ_ONLY;
            case SQLITE_BUSY, SQLITE_LOCKED -> Reason.BUSY;
            default -> Reason.OTHER;
        };
    }

    private boolean mayWrite() {
        return forWriting && !StoreException.isReadOnly(file);
    }

    private Sql connect(String what) throws SQLException, IOException, StoreException {
        Sql sql = connection;
        // Another connection may have set the file aside, and nothing may be written to it there.
        if (sql != null && Objects.equals(connectedFile, fileKey())) {
            return sql;
        }
        close();
        connectedFile = fileKey();
        int version = storedVersion();
        if (version > schema.version()) {
            throw StoreException.of(what, Reason.NEWER_VERSION, file, "");
        }
        try {
            sql = mayWrite() ? connectForWriting() : connectForReading(version);
        } catch (SQLException e) {
            close();
            throw e;
        }
        connectedFile = fileKey();
        return sql;
    }

    private @Nullable Object fileKey() throws IOException {
        if (!Files.exists(file)) {
            return null;
        }
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        return attributes.fileKey() != null ? attributes.fileKey() : attributes.creationTime();
    }

    private int storedVersion() throws SQLException, IOException {
        if (!Files.exists(file)) {
            return 0;
        }
        // SQLite would take a stump for a new one, and delete the log with the latest games.
        boolean hasLog = SafeFiles.withSuffix(file, WAL).toFile().length() > 0;
        long size = Files.size(file);
        if (size < SMALLEST_PAGE && (size > 0 || hasLog)) {
            throw Sql.damage("A database without a page");
        }
        try (Sql sql = Sql.open(file, traceless())) {
            return schema.versionOf(sql);
        }
    }

    /** Returns the way of opening the file in which reading leaves the folder as it was. */
    private String traceless() {
        if (Files.exists(SafeFiles.withSuffix(file, WAL))) {
            // A writable connection would move the log into the file when it closes.
            return "mode=ro";
        }
        // A read-only one would make a log and be unable to remove it.
        return StoreException.isReadOnly(file) ? "mode=ro&immutable=1" : "mode=rw";
    }

    private Sql connectForWriting() throws SQLException, IOException {
        if (!Files.isDirectory(file.getParent())) {
            Files.createDirectories(file.getParent());
        }
        Sql sql = Sql.open(file, "mode=rwc");
        connection = sql;
        useLog(sql);
        sql.script("PRAGMA synchronous = FULL");
        schema.migrate(sql);
        return sql;
    }

    /** Of two connections that turn a new file's log on at once, SQLite refuses one without waiting. */
    private static void useLog(Sql sql) throws SQLException {
        for (int triesLeft = LOG_TRIES; ; triesLeft--) {
            try {
                sql.script("PRAGMA journal_mode = WAL");
                return;
            } catch (SQLException e) {
                if (triesLeft == 1 || reason(e) != Reason.BUSY) {
                    throw e;
                }
                sql.transaction(waited -> true);
            }
        }
    }

    private Sql connectForReading(int version) throws SQLException {
        Sql sql = version == 0 ? Sql.inMemory() : Sql.open(file, traceless());
        if (version > 0 && version < schema.version()) {
            try (Sql older = sql) {
                sql = older.copyInMemory();
            }
        }
        connection = sql;
        schema.migrate(sql);
        sql.script("PRAGMA query_only = ON");

        return sql;
    }

    private void setAside() throws IOException {
        // Of two connections that meet the same damage, the second must not set the fresh file aside.
        synchronized (Database.class) {
            if (Files.exists(file) && Objects.equals(connectedFile, fileKey())) {
                notices.add(StoreException.TEXTS.get("databaseSetAside", moveFiles()));
            }
        }
        close();
    }

    /** Moves before closing where the system allows it, since closing would write the log into the damaged file. */
    private Path moveFiles() throws IOException {
        try {
            return SafeFiles.setAside(file, WAL, SHM);
        } catch (FileSystemException stillOpen) {
            close();
            return SafeFiles.setAside(file, WAL, SHM);
        }
    }

    List<String> takeNotices() {
        List<String> taken = List.copyOf(notices);
        notices.clear();
        return taken;
    }

    @Override
    public void close() {
        Sql sql = connection;
        connection = null;
        try {
            if (sql != null) {
                sql.close();
            }
        } catch (SQLException e) {
            // Every write was committed when it was made, so nothing is lost.
            System.getLogger(Database.class.getName()).log(System.Logger.Level.WARNING, "Cannot close " + file, e);
        }
    }
}

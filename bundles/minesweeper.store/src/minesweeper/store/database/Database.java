package minesweeper.store.database;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import minesweeper.engine.text.Texts;
import minesweeper.store.StoreException;
import minesweeper.store.StoreException.Reason;
import minesweeper.store.recovery.BackupFolder;
import minesweeper.store.recovery.Replacement;
import minesweeper.store.recovery.SalvageLock;
import minesweeper.store.sql.DatabaseFile;
import minesweeper.store.sql.Schema;
import minesweeper.store.sql.Sql;
import org.eclipse.jdt.annotation.Nullable;

/** The connection to the database: it follows the file through a salvage, and words failures for the player. */
public final class Database implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(Database.class);

    private final DatabaseFile file;
    private final Replacement replacement;
    private final boolean forWriting;
    private final List<String> notices = new ArrayList<>();
    private @Nullable Sql connection;

    /** The connection is to what a salvage made in memory, which may have more than the file. */
    private boolean salvagedInMemory;

    private Optional<Object> connectedFile = Optional.empty();

    Database(Path path, Schema schema, boolean forWriting) throws StoreException {
        file = new DatabaseFile(path.toAbsolutePath(), schema);
        replacement = new Replacement(file);
        this.forWriting = forWriting;
        try {
            attempt(forWriting ? "cannotKeepGames" : "cannotReadGames", false, sql -> true);
        } catch (StoreException e) {
            close();
            throw e;
        }
    }

    public Path file() {
        return file.path();
    }

    public boolean mayWrite() {
        return forWriting && !StoreException.isReadOnly(file());
    }

    public <T> T read(Sql.Work<T> work) throws StoreException {
        return attempt("cannotReadGames", false, work);
    }

    /** The work is done again if the file is replaced meanwhile, so doing it twice must do no harm. */
    public <T> T write(Sql.Work<T> work) throws StoreException {
        return attempt("cannotKeepGames", true, sql -> sql.transaction(work));
    }

    /** Writes one part of a long task, then leaves the lock free for as long again, so that other writers get in. */
    public <T> T writeBatch(Sql.Work<T> work) throws StoreException {
        long start = System.nanoTime();
        T result = write(work);
        LockSupport.parkNanos(System.nanoTime() - start);
        return result;
    }

    /** Copies every page, good or bad, while others go on writing. */
    public void copyTo(Path copy) throws SQLException, IOException {
        try (SalvageLock lock = SalvageLock.await(file(), false)) {
            Sql sql = connection;
            if (sql != null && salvagedInMemory) {
                sql.copyTo(copy);
            } else if (replacement.isWaiting()) {
                DatabaseFile.copyBytes(replacement.path(), copy);
            } else if (file().toFile().length() > 0) {
                file.copyTo(copy);
            } else {
                try (Sql empty = Sql.open(copy, "mode=rwc")) {
                    file.schema().migrate(empty);
                }
            }
        }
    }

    private <T> T attempt(String what, boolean writes, Sql.Work<T> work) throws StoreException {
        try {
            try {
                return run(what, writes, work);
            } catch (SQLException e) {
                if (!isDamage(e)) {
                    throw e;
                }
                salvage(e);
                return run(what, writes, work);
            }
        } catch (SQLException e) {
            throw Sql.failure(what, file(), e);
        } catch (IOException e) {
            throw StoreException.ofWriting(what, file(), e);
        }
    }

    private boolean isDamage(SQLException e) throws SQLException, IOException {
        return Sql.isDamage(e) || Sql.isMisfit(e) && !file.hasItsTables();
    }

    private <T> T run(String what, boolean writes, Sql.Work<T> work) throws SQLException, IOException, StoreException {
        while (true) {
            Sql sql = connection;
            if (sql != null && isCurrent()) {
                T result = work.run(sql);
                if (!writes || isCurrentAfterAnySalvage()) {
                    return result;
                }
            }
            close();
            try (SalvageLock lock = SalvageLock.await(file(), mayWrite())) {
                if (replacement.isWaiting() && !swap(writes)) {
                    try (Sql salvaged = Sql.open(replacement.path(), DatabaseFile.UNCHANGING)) {
                        return work.run(salvaged);
                    }
                }
                connect(what);
            }
        }
    }

    private boolean isCurrent() throws IOException {
        return !replacement.isWaiting() && connectedFile.equals(file.key());
    }

    /** A salvage may have made its copy just before a write, which then has to be made in the new file too. */
    private boolean isCurrentAfterAnySalvage() throws IOException {
        try (SalvageLock lock = SalvageLock.await(file(), false)) {
            return isCurrent();
        }
    }

    private void connect(String what) throws SQLException, IOException, StoreException {
        connectedFile = file.key();
        Optional<Path> backup =
                file().toFile().length() > 0 ? Optional.empty() : new BackupFolder(file().getParent()).newest();
        if (backup.isPresent() && connectedFile.isPresent()) {
            // SQLite takes an empty file for a new one, but the backup shows that it held games.
            throw Sql.damage("An empty database");
        }
        backup.ifPresent(found -> notice(TEXTS.get("historyIsMissing", file(), found)));
        int version = file.version();
        if (version > file.schema().version()) {
            throw StoreException.of(what, Reason.NEWER_VERSION, file(), "");
        }
        connection = mayWrite() ? file.openForWriting() : file.openForReading(version);
        if (connectedFile.isEmpty() && mayWrite()) {
            connectedFile = file.key();
        }
    }

    private void salvage(SQLException damage) throws SQLException, IOException {
        try (SalvageLock lock = mayWrite() ? SalvageLock.take(file()) : SalvageLock.await(file(), false)) {
            // Of two connections that meet the same damage, the second finds the work done.
            if (!isCurrent() || connectedFile.isEmpty()) {
                return;
            }
            if (mayWrite()) {
                String summary = replacement.make();
                // Before closing, since that would write the log into the damaged file.
                Optional<Path> aside = replacement.swapIfFree();
                notice(summary
                        + aside.map(old -> "\n" + TEXTS.get("setAside", old.getFileName()))
                                .orElse(""));
            } else {
                close();
                connection = replacement.makeInMemory(this::notice).orElseThrow(() -> damage);
                salvagedInMemory = true;
            }
        }
    }

    /** Tells whether the salvaged file is in place. Until it is, it can be read where it waits. */
    private boolean swap(boolean writes) throws IOException {
        if (!mayWrite()) {
            return false;
        }
        Optional<Path> aside = writes ? replacement.swap() : replacement.swapIfFree();
        aside.ifPresent(old -> notice(TEXTS.get("setAside", old.getFileName())));
        return !replacement.isWaiting();
    }

    void notice(String text) {
        notices.add(text);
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
        salvagedInMemory = false;
        try {
            if (sql != null) {
                sql.close();
            }
        } catch (SQLException e) {
            // Every write was committed when it was made, so nothing is lost.
            System.getLogger(Database.class.getName()).log(System.Logger.Level.WARNING, "Cannot close " + file(), e);
        }
    }
}

package minesweeper.store.sql;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import minesweeper.engine.files.AtomicFile;
import minesweeper.store.SafeFiles;

/** A name for a database that lasts as long as one task. What a killed task left is removed by the next. */
public record ScratchDatabase(Path file) implements AutoCloseable {
    public static ScratchDatabase in(Path folder) {
        AtomicFile.removeLeftovers(folder);
        return new ScratchDatabase(AtomicFile.draftIn(folder));
    }

    public static Path systemFolder() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    /** Opens it without waiting for the disk, since a crash leaves nothing of it that is needed. */
    public Sql open() throws SQLException {
        return Sql.open(file, "mode=rwc").setUp(sql -> sql.script("PRAGMA synchronous = OFF"));
    }

    /** Deletes the database with whatever SQLite keeps beside it. */
    @Override
    public void close() throws IOException {
        for (String suffix : List.of(DatabaseFile.WAL, DatabaseFile.SHM, "-journal", "")) {
            Files.deleteIfExists(SafeFiles.withSuffix(file, suffix));
        }
    }
}

package minesweeper.store.sql;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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

    @Override
    public void close() throws IOException {
        delete(file);
    }

    /** Deletes a database with whatever SQLite keeps beside it. */
    public static void delete(Path database) throws IOException {
        for (String suffix : List.of(DatabaseFile.WAL, DatabaseFile.SHM, "-journal", "")) {
            Files.deleteIfExists(SafeFiles.withSuffix(database, suffix));
        }
    }
}

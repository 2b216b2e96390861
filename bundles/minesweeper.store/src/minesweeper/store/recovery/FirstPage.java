package minesweeper.store.recovery;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.Optional;
import minesweeper.store.sql.DatabaseFile;
import minesweeper.store.sql.Schema;
import minesweeper.store.sql.ScratchDatabase;
import minesweeper.store.sql.Sql;

/**
 * Opens a copy of a database whose first page may be damaged. That page holds the header and the tables' definitions,
 * without which SQLite reads nothing. The tables start on the same pages in all our files, so a new file's will do.
 */
final class FirstPage {
    private static final int PAGE = 4096;
    private static final int HEADER = 100;
    private static final int PAGE_COUNT_AT = 28;

    private FirstPage() {}

    /** Replaces no more of the page than it must. */
    static Sql open(Path copy) throws SQLException, IOException {
        if (Files.size(copy) >= PAGE) {
            Optional<Sql> sql = openIfReadable(copy);
            if (sql.isEmpty()) {
                replace(copy, HEADER);
                sql = openIfReadable(copy);
            }
            if (sql.isPresent()) {
                return sql.get();
            }
        }
        replace(copy, PAGE);
        return openLeniently(copy);
    }

    /** With a writable schema, SQLite puts up with a file that is shorter than its header says. */
    private static Sql openLeniently(Path copy) throws SQLException {
        return Sql.open(copy, "mode=rw")
                .setUp(sql -> sql.script("PRAGMA locking_mode = EXCLUSIVE; PRAGMA writable_schema = ON"));
    }

    private static Optional<Sql> openIfReadable(Path copy) throws SQLException {
        Sql sql = openLeniently(copy);
        boolean readable = false;
        try {
            readable = sql.unlessDamaged(FirstPage::isReadable).orElse(false);
            return readable ? Optional.of(sql) : Optional.empty();
        } finally {
            if (!readable) {
                sql.close();
            }
        }
    }

    private static boolean isReadable(Sql sql) throws SQLException {
        Schema schema = Schema.CURRENT;
        for (int version = 1; version <= schema.version(); version++) {
            if (schema.isIn(sql, version)) {
                return true;
            }
        }
        // Tables that a newer version or the player has changed.
        sql.numbers("SELECT moves_hash, inputs_hash, bytes FROM recordings LIMIT 0");
        return schema.versionOf(sql) > schema.version()
                || !sql.numbers("SELECT 1 FROM games WHERE " + Schema.SOUND + " LIMIT 1")
                        .isEmpty();
    }

    private static void replace(Path copy, int length) throws SQLException, IOException {
        try (ScratchDatabase model = ScratchDatabase.in(copy.getParent());
                FileChannel channel = FileChannel.open(copy, StandardOpenOption.WRITE)) {
            DatabaseFile.writeEmpty(model.file());
            // With no count of pages in the header, SQLite goes by the file's size.
            ByteBuffer page =
                    ByteBuffer.wrap(Files.readAllBytes(model.file()), 0, length).putInt(PAGE_COUNT_AT, 0);
            channel.write(page, 0);
        }
    }
}

package minesweeper.store.recovery;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import java.util.Optional;
import java.util.function.Consumer;
import minesweeper.engine.text.Texts;
import minesweeper.store.SafeFiles;
import minesweeper.store.TaskProgress;
import minesweeper.store.sql.DatabaseFile;
import minesweeper.store.sql.ScratchDatabase;
import minesweeper.store.sql.Sql;

/**
 * The file that takes a damaged database's place. It gets its name only when it is whole, and from then on it counts:
 * whoever finds it finishes the swap. So a kill or a full disk at any step loses nothing. Callers hold the lock.
 */
public record Replacement(DatabaseFile damaged) {
    private static final Texts TEXTS = Texts.of(Replacement.class);

    public Path path() {
        return SafeFiles.withSuffix(damaged.path(), ".salvaged");
    }

    public boolean isWaiting() {
        return path().toFile().exists();
    }

    /** Salvages the games, and returns how that went, for the player. */
    public String make() throws SQLException, IOException {
        Path folder = damaged.path().getParent();
        try (ScratchDatabase draft = ScratchDatabase.in(folder)) {
            SalvageReport tally;
            try (Sql sql = Sql.open(draft.file(), "mode=rwc")) {
                tally = salvageInto(sql, folder);
            }
            BackupFolder backups = new BackupFolder(folder);
            Optional<Path> newest = backups.newest();
            String advice =
                    newest.isPresent() && !tally.isWhole() ? TEXTS.get("tryBackup", backups.keep(newest.get())) : "";
            Files.move(draft.file(), path(), StandardCopyOption.ATOMIC_MOVE);
            return (tally.describe() + " " + advice).strip();
        }
    }

    /** Returns the games that can be salvaged, if there are any, and leaves the data folder as it is. */
    public Optional<Sql> makeInMemory(Consumer<String> notices) throws SQLException, IOException {
        try (Sql sql = Sql.inMemory()) {
            SalvageReport tally = salvageInto(sql, ScratchDatabase.systemFolder());
            if (tally.games() == 0) {
                return Optional.empty();
            }
            notices.accept(TEXTS.get("readAround", damaged.path(), tally.describe()));
            return Optional.of(sql.copyInMemory().setUp(copy -> copy.script("PRAGMA query_only = ON")));
        }
    }

    private SalvageReport salvageInto(Sql sql, Path scratchFolder) throws SQLException, IOException {
        try (ScratchDatabase copy = ScratchDatabase.in(scratchFolder);
                ScratchDatabase backup = ScratchDatabase.in(scratchFolder)) {
            damaged.copyTo(copy.file());
            Optional<Path> newest = new BackupFolder(damaged.path().getParent()).newest();
            boolean spare = newest.isPresent()
                    && BackupZip.read(newest.get(), backup.file()).gamesAreWhole();
            try (ReadableRows remains = ReadableRows.of(copy.file());
                    ReadableRows earlier = spare ? ReadableRows.of(backup.file()) : null) {
                return new Salvage(remains, earlier).writeTo(sql, TaskProgress.NONE);
            }
        }
    }

    /** Puts the new file in place, and returns the name under which the damaged one is kept, if it was still there. */
    public Optional<Path> swap() throws IOException {
        Optional<Path> aside = Files.exists(damaged.path())
                ? Optional.of(SafeFiles.setAside(damaged.path(), DatabaseFile.WAL, DatabaseFile.SHM))
                : Optional.empty();
        Files.move(path(), damaged.path(), StandardCopyOption.ATOMIC_MOVE);
        return aside;
    }

    /** Windows renames no file that is open. Each connection closes when it is next used, and the last one swaps. */
    public Optional<Path> swapIfFree() throws IOException {
        try {
            return swap();
        } catch (FileSystemException stillOpen) {
            return Optional.empty();
        }
    }
}

package minesweeper.store.backup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import minesweeper.engine.files.AtomicFile;
import minesweeper.store.SafeFiles;
import minesweeper.store.recovery.BackupFolder;
import minesweeper.store.sql.ScratchDatabase;

/** Removes what a killed backup or restore left behind, also under the names of release 1.0.0. */
final class Leftovers {
    private static final Pattern OLD_DRAFT =
            Pattern.compile("(minesweeper-backup-\\d{4}-\\d\\d-\\d\\d|settings-\\d+)\\.zip\\.part");
    private static final String OLD_COPY = ".db.part";

    private Leftovers() {}

    static void removeIn(Path dataFolder) {
        removeOurs(dataFolder);
        AtomicFile.removeLeftovers(new BackupFolder(dataFolder).path());
        remove(dataFolder.resolve("restore.part"));
    }

    /** Browsers name their downloads {@code .part} too, so another name is ours only with our copy beside it. */
    static void removeBeside(Path backup) {
        Path copy = SafeFiles.withSuffix(backup, OLD_COPY);
        if (Files.isRegularFile(copy)) {
            remove(SafeFiles.withSuffix(backup, ".part"));
            remove(copy);
        }
        removeOurs(backup.resolveSibling(""));
    }

    private static void removeOurs(Path folder) {
        AtomicFile.removeLeftovers(folder);
        for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
            if (OLD_DRAFT.matcher(name.replace(OLD_COPY, ".part")).matches()) {
                remove(folder.resolve(name));
            }
        }
    }

    private static void remove(Path file) {
        try {
            if (Files.isRegularFile(file)) {
                ScratchDatabase.delete(file);
            }
        } catch (IOException nextTime) {
            return;
        }
    }
}

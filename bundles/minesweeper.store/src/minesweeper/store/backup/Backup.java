package minesweeper.store.backup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import minesweeper.engine.files.AtomicFile;
import minesweeper.engine.files.Volume;
import minesweeper.store.SafeFiles;
import minesweeper.store.StoreException;
import minesweeper.store.StoreException.Reason;
import minesweeper.store.TaskProgress;
import minesweeper.store.database.GameStore;
import minesweeper.store.recovery.BackupZip;
import minesweeper.store.recovery.Salvage;
import minesweeper.store.recovery.SalvageReport;
import minesweeper.store.skins.SkinFolder;
import minesweeper.store.sql.DatabaseFile;
import minesweeper.store.sql.ScratchDatabase;
import minesweeper.store.sql.Sql;

/** The games, the settings and the picture skins as one zip file. Restoring adds to the history, so it loses no game played since. */
public final class Backup {
    /**
     * What a restore did.
     *
     * @param mended games in the history that got back what damage had taken, or that were only imported copies
     * @param progressAdded how many records of progress were new
     * @param read what the file gave, and how many of its games were unreadable
     * @param settings those of the backup, for the caller to apply, unless it has none that can be read
     */
    public record Restored(
            int added,
            int mended,
            int alreadyThere,
            int progressAdded,
            SalvageReport read,
            Optional<Map<String, String>> settings,
            boolean cancelled) {}

    /** The copy, the database made of it, and the zip file. */
    private static final int COPIES = 3;

    private Backup() {}

    /**
     * Writes every readable game, whole or not at all, while play goes on, and reads the file back.
     *
     * @return what it holds and what was left out, or nothing if it was cancelled
     */
    public static Optional<SalvageReport> write(
            GameStore store, Map<String, String> settings, Path file, TaskProgress progress) throws StoreException {
        return write(store, settings, file, progress, report -> "");
    }

    static Optional<SalvageReport> write(
            GameStore store,
            Map<String, String> settings,
            Path file,
            TaskProgress progress,
            Function<SalvageReport, String> comment)
            throws StoreException {
        Path target = file.toAbsolutePath();
        Path folder = scratchFolder(store, Objects.requireNonNullElse(target.getParent(), target));
        AtomicFile.removeLeftovers(target.resolveSibling(""));
        try (ScratchDatabase games = ScratchDatabase.in(folder)) {
            checkTarget(store, target);
            SalvageReport report = copyReadable(store, games, progress);
            if (progress.isCancelled()) {
                return Optional.empty();
            }
            SkinFolder skins = new SkinFolder(store.database.file().getParent());
            BackupZip.write(target, settings, games.file(), skins.all(), comment.apply(report));
            BackupZip written = BackupZip.read(target, games.file());
            if (!written.gamesAreWhole() || !written.settings().equals(Optional.of(settings))) {
                throw StoreException.of("cannotSave", Reason.DAMAGED, file, "");
            }
            return Optional.of(report);
        } catch (SQLException e) {
            throw Sql.failure("cannotSave", file, e);
        } catch (IOException e) {
            throw StoreException.ofWriting("cannotSave", file, e);
        }
    }

    private static void checkTarget(GameStore store, Path target) throws IOException, StoreException {
        if (!Files.isDirectory(target.resolveSibling(""))) {
            throw new NoSuchFileException(target.toString());
        }
        if (Files.isDirectory(target)) {
            throw new StoreException(Reason.OTHER, "backupIsFolder", target);
        }
        Path database = store.database.file();
        if (Files.exists(target) && Files.exists(database) && Files.isSameFile(target, database)) {
            throw new StoreException(Reason.OTHER, "backupOntoHistory", target);
        }
    }

    /** A full or read-only data folder is a good reason for a backup, so it must not stand in the way of one. */
    private static Path scratchFolder(GameStore store, Path otherwise) {
        Path database = store.database.file();
        long needed = COPIES
                * (database.toFile().length()
                        + SafeFiles.withSuffix(database, DatabaseFile.WAL)
                                .toFile()
                                .length());
        return store.database.mayWrite() && !Volume.lacksRoom(database, needed) ? database.getParent() : otherwise;
    }

    /** Row by row, so that no bad page and no trace of a deleted game is carried along. */
    private static SalvageReport copyReadable(GameStore store, ScratchDatabase games, TaskProgress progress)
            throws SQLException, IOException {
        try (ScratchDatabase copy = ScratchDatabase.in(games.file().getParent());
                Sql fresh = games.open()) {
            store.database.copyTo(copy.file());
            return Salvage.run(copy.file(), true, fresh, progress).report();
        }
    }

    /** Writes a backup of the settings alone into the data folder, under a new name, and returns it. */
    public static Path keepSettings(GameStore store, Map<String, String> settings) throws StoreException {
        Path file = Stream.iterate(1, number -> number + 1)
                .map(number -> store.database.file().resolveSibling("settings-" + number + ".zip"))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
        try {
            BackupZip.write(file, settings, null, Map.of(), "");
            return file;
        } catch (IOException e) {
            throw StoreException.ofWriting("cannotSave", file, e);
        }
    }

    /** Adds the games that the history lacks, from a backup or a bare database, damaged or not. That file is only read. */
    public static Restored restore(GameStore store, Path file, TaskProgress progress) throws StoreException {
        return new Restore(store, file, progress).run();
    }
}

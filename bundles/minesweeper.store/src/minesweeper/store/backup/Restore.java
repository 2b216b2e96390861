package minesweeper.store.backup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import minesweeper.store.StoreException;
import minesweeper.store.StoreException.Reason;
import minesweeper.store.TaskProgress;
import minesweeper.store.database.GameStore;
import minesweeper.store.games.Abandoned;
import minesweeper.store.games.GameRows;
import minesweeper.store.games.GameRows.Entry;
import minesweeper.store.games.Merge;
import minesweeper.store.games.Merge.Outcome;
import minesweeper.store.games.UnknownShapes;
import minesweeper.store.progress.ProgressRows;
import minesweeper.store.recovery.BackupZip;
import minesweeper.store.recovery.Salvage;
import minesweeper.store.recovery.SalvageReport;
import minesweeper.store.skins.SkinFolder;
import minesweeper.store.sql.DatabaseFile;
import minesweeper.store.sql.ScratchDatabase;
import minesweeper.store.sql.Sql;
import minesweeper.store.versions.Versions;

/** One run of {@link Backup#restore}: the file is salvaged into a whole database, which is then merged into ours. */
final class Restore {
    private final GameStore store;
    private final Path file;
    private final TaskProgress progress;
    private final List<Outcome> outcomes = new ArrayList<>();
    private int progressAdded;
    private Optional<Map<String, String>> settings = Optional.empty();

    Restore(GameStore store, Path file, TaskProgress progress) {
        this.store = store;
        this.file = file;
        this.progress = progress;
    }

    Backup.Restored run() throws StoreException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new StoreException(Reason.NOT_FOUND, "unreadableBackup", file);
        }
        Path database = store.database.file();
        try (ScratchDatabase copy = ScratchDatabase.in(database.getParent())) {
            SalvageReport read = restoreThrough(copy.file());
            boolean nothing = read.games() == 0 && progressAdded == 0 && settings.isEmpty();
            if (nothing && !read.isWhole() && !progress.isCancelled()) {
                throw new StoreException(Reason.DAMAGED, "notABackup", file);
            }
            return new Backup.Restored(
                    count(Outcome.ADDED),
                    count(Outcome.MENDED),
                    count(Outcome.KNOWN),
                    progressAdded,
                    read,
                    settings,
                    progress.isCancelled());
        } catch (SQLException e) {
            throw Sql.failure("cannotRestore", database, e);
        } catch (IOException e) {
            throw StoreException.ofWriting("cannotRestore", database, e);
        }
    }

    private int count(Outcome outcome) {
        return Collections.frequency(outcomes, outcome);
    }

    private SalvageReport restoreThrough(Path copy) throws SQLException, IOException, StoreException {
        if (Files.exists(store.database.file()) && Files.isSameFile(file, store.database.file())) {
            store.database.copyTo(copy);
            return merge(copy, true);
        }
        BackupZip zip = BackupZip.read(file, copy);
        settings = zip.settings();
        SkinFolder skins = new SkinFolder(store.database.file().getParent());
        for (Map.Entry<String, byte[]> skin : zip.skins().entrySet()) {
            skins.add(skin.getKey(), skin.getValue());
        }
        if (zip.hasGames()) {
            return merge(copy, zip.gamesAreWhole());
        }
        if (settings.isPresent()) {
            // Without its directory, the file may have been cut off before the games.
            return new SalvageReport(0, 0, 0, 0, zip.hasOnlySettings(), true);
        }
        DatabaseFile.copyBytes(file, copy);
        return merge(copy, true);
    }

    private SalvageReport merge(Path copy, boolean trusted) throws SQLException, IOException, StoreException {
        if (trusted && isNewer(copy)) {
            throw StoreException.of("cannotRestore", Reason.NEWER_VERSION, file, "");
        }
        try (ScratchDatabase whole = ScratchDatabase.in(copy.getParent());
                Sql backup = whole.open()) {
            SalvageReport read =
                    Salvage.run(copy, trusted, backup, progress.half(0)).report();
            if (!progress.isCancelled()) {
                progressAdded = store.addProgress(ProgressRows.all(backup).records());
                mergeGames(backup, progress.half(1));
                mergeAbandoned(Abandoned.all(backup));
                outcomes.addAll(store.database.write(sql -> UnknownShapes.merge(backup, sql)));
            }
            return read;
        }
    }

    private static boolean isNewer(Path copy) throws SQLException {
        try (Sql sql = Sql.open(copy, "mode=rw")) {
            return sql.unlessDamaged(Versions.CURRENT::versionOf).orElse(0) > Versions.CURRENT.version();
        }
    }

    private void mergeGames(Sql backup, TaskProgress merging) throws SQLException, StoreException {
        List<Long> ids = backup.numbers("SELECT id FROM games ORDER BY id");
        for (List<Long> batch : GameStore.batches(ids)) {
            if (merging.isCancelled()) {
                return;
            }
            List<Entry> entries = new ArrayList<>();
            for (long id : batch) {
                GameRows.entry(backup, id).ifPresent(entries::add);
            }
            outcomes.addAll(store.database.writeBatch(sql -> {
                List<Outcome> merged = new ArrayList<>();
                for (Entry entry : entries) {
                    merged.add(Merge.ofBackedUp(sql, entry).outcome());
                }
                return merged;
            }));
            merging.report(outcomes.size(), ids.size());
        }
    }

    private void mergeAbandoned(List<Abandoned> abandoned) throws StoreException {
        for (List<Abandoned> batch : GameStore.batches(abandoned)) {
            if (progress.isCancelled()) {
                return;
            }
            store.database.writeBatch(sql -> {
                for (Abandoned game : batch) {
                    game.put(sql);
                }
                return true;
            });
        }
    }
}

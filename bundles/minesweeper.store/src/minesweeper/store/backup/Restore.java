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
import minesweeper.store.games.GameRows.Entry;
import minesweeper.store.games.Merge;
import minesweeper.store.games.Merge.Outcome;
import minesweeper.store.progress.DailyAttempt;
import minesweeper.store.recovery.BackupZip;
import minesweeper.store.recovery.ReadableRows;
import minesweeper.store.recovery.Salvage;
import minesweeper.store.recovery.SalvageReport;
import minesweeper.store.sql.DatabaseFile;
import minesweeper.store.sql.ScratchDatabase;
import minesweeper.store.sql.Sql;

/** One run of {@link Backup#restore}. */
final class Restore {
    private final GameStore store;
    private final Path file;
    private final TaskProgress progress;
    private final List<Outcome> outcomes = new ArrayList<>();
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
        Leftovers.removeIn(database.getParent());
        try (ScratchDatabase copy = ScratchDatabase.in(database.getParent())) {
            SalvageReport read = restoreThrough(copy.file());
            if (read.games() == 0 && !read.isWhole() && settings.isEmpty() && !progress.isCancelled()) {
                throw new StoreException(Reason.DAMAGED, "notABackup", file);
            }
            return new Backup.Restored(
                    count(Outcome.ADDED),
                    count(Outcome.MENDED),
                    count(Outcome.KNOWN),
                    read,
                    settings,
                    progress.isCancelled());
        } catch (SQLException e) {
            throw StoreException.ofSql("cannotRestore", database, e);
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
        if (zip.hasGames()) {
            return merge(copy, zip.gamesAreWhole());
        }
        if (settings.isPresent()) {
            // Without its directory, the file may have been cut off before the games.
            return new SalvageReport(0, 0, 0, 0, zip.hasOnlySettings());
        }
        DatabaseFile.copyBytes(file, copy);
        return merge(copy, true);
    }

    private SalvageReport merge(Path copy, boolean trusted) throws SQLException, IOException, StoreException {
        try (ReadableRows remains = ReadableRows.of(copy)) {
            if (trusted && remains.isNewer()) {
                throw StoreException.of("cannotRestore", Reason.NEWER_VERSION, file, "");
            }
            Salvage salvage = new Salvage(remains, null);
            List<Long> ids = remains.candidates();
            int done = 0;
            for (List<Long> batch : GameStore.batches(ids)) {
                if (progress.isCancelled()) {
                    break;
                }
                List<Entry> entries = new ArrayList<>();
                for (long id : batch) {
                    salvage.read(id, trusted).ifPresent(entries::add);
                }
                if (!entries.isEmpty()) {
                    outcomes.addAll(store.database.writeBatch(sql -> merge(sql, entries)));
                }
                done += batch.size();
                progress.report(done, ids.size());
            }
            merge(remains.abandoned());
            if (!progress.isCancelled()) {
                mergeCalendar(remains.dailies());
            }
            return salvage.tally();
        }
    }

    private void mergeCalendar(List<DailyAttempt> attempts) throws StoreException {
        for (List<DailyAttempt> batch : GameStore.batches(attempts)) {
            store.database.writeBatch(sql -> {
                for (DailyAttempt attempt : batch) {
                    attempt.put(sql);
                }
                return true;
            });
        }
    }

    private void merge(List<Abandoned> abandoned) throws StoreException {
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

    private static List<Outcome> merge(Sql sql, List<Entry> entries) throws SQLException {
        List<Outcome> outcomes = new ArrayList<>();
        for (Entry entry : entries) {
            Merge merge = Merge.of(sql, entry);
            outcomes.add(merge.outcome());
            if (merge.outcome() != Outcome.ADDED && !entry.game().retired()) {
                // Brings back a hero board that was reset after the backup.
                sql.update("UPDATE games SET retired = 0 WHERE id = ? AND retired", merge.id());
            }
            if (entry.game().mine()) {
                sql.update("UPDATE games SET mine = imported WHERE id = ?", merge.id());
            }
        }
        return outcomes;
    }
}

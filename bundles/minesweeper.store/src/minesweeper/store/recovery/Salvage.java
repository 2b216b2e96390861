package minesweeper.store.recovery;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import minesweeper.engine.play.Recording;
import minesweeper.engine.stats.GameStats;
import minesweeper.store.TaskProgress;
import minesweeper.store.codec.PackedRecording;
import minesweeper.store.database.GameStore;
import minesweeper.store.games.Abandoned;
import minesweeper.store.games.GameRows;
import minesweeper.store.games.GameRows.Entry;
import minesweeper.store.games.OriginalFile;
import minesweeper.store.games.StoredGame;
import minesweeper.store.progress.DailyAttempt;
import minesweeper.store.sql.Schema;
import minesweeper.store.sql.Sql;
import org.eclipse.jdt.annotation.Nullable;

/** Puts each game together from what remains of it, and counts what is missing. */
public final class Salvage {
    private final ReadableRows remains;
    private final @Nullable ReadableRows backup;
    private int games;
    private int lost;
    private int withoutRecording;
    private int rebuilt;

    /** The backup fills gaps, and only those of games that the damaged file still knows. */
    public Salvage(ReadableRows remains, @Nullable ReadableRows backup) {
        this.remains = remains;
        this.backup = backup;
    }

    /** Fills a new database, up to where it is cancelled. */
    public SalvageReport writeTo(Sql fresh, TaskProgress progress) throws SQLException {
        Schema.CURRENT.migrate(fresh);
        ReadableRows earlier = backup;
        long lastId = Math.max(remains.lastId(), earlier == null ? 0 : earlier.lastId());
        return fresh.transaction(sql -> {
            sql.update("INSERT INTO sqlite_sequence VALUES ('games', ?)", lastId);
            List<Long> ids = remains.candidates();
            for (int done = 0; done < ids.size() && !progress.isCancelled(); done++) {
                Optional<Entry> entry = read(ids.get(done), true);
                if (entry.isPresent()) {
                    GameRows.insert(sql, entry.get());
                }
                if ((done + 1) % GameStore.BATCH == 0 || done + 1 == ids.size()) {
                    progress.report(done + 1, ids.size());
                }
            }
            for (Abandoned game : remains.abandoned()) {
                game.put(sql);
            }
            for (DailyAttempt attempt : remains.dailies()) {
                attempt.put(sql);
            }
            return tally();
        });
    }

    /**
     * Reads one of the candidates.
     *
     * @param trusted false if any byte may have changed, so that a row counts only where its recording bears it out
     */
    public Optional<Entry> read(long id, boolean trusted) throws SQLException {
        Optional<StoredGame> row = remains.game(id);
        Optional<PackedRecording> recording = remains.recording(id);
        if (row.isEmpty() || recording.isEmpty()) {
            Optional<Entry> spare = fromBackup(id);
            row = row.or(() -> spare.map(Entry::game));
            recording = recording.or(() -> spare.flatMap(Entry::recording));
        }
        Optional<Entry> entry =
                trusted && row.isPresent() ? Optional.of(new Entry(row.get(), recording)) : replay(id, row, recording);
        count(id, entry, row);
        Optional<OriginalFile> original = entry.isPresent() ? original(entry.get()) : Optional.empty();
        return entry.map(found -> found.with(original));
    }

    private Optional<OriginalFile> original(Entry entry) throws SQLException {
        StoredGame game = entry.game();
        if (!game.imported() && !game.isStandIn()) {
            return Optional.empty();
        }
        Optional<OriginalFile> original = remains.original(game.id());
        ReadableRows earlier = backup;
        return original.isEmpty() && earlier != null && fromBackup(game.id()).isPresent()
                ? earlier.original(game.id())
                : original;
    }

    private Optional<Entry> fromBackup(long id) throws SQLException {
        ReadableRows earlier = backup;
        if (earlier == null) {
            return Optional.empty();
        }
        Optional<PackedRecording> recording = earlier.recording(id);
        return earlier.game(id)
                .filter(game -> remains.knows(game, recording))
                .map(game -> new Entry(game.with(id, game.retired() || remains.hasRetired(game)), recording));
    }

    private Optional<Entry> replay(long id, Optional<StoredGame> row, Optional<PackedRecording> packed)
            throws SQLException {
        Optional<Recording> recording = packed.flatMap(PackedRecording::unpack);
        if (recording.isEmpty()) {
            return row.map(game -> new Entry(game.asStandIn(game.stats()), Optional.empty()));
        }
        GameStats stats = GameStats.of(recording.get().play());
        StoredGame game = row.isEmpty() ? remains.standIn(id, stats) : row.get();
        return Optional.of(new Entry(
                game.stats().equals(stats) ? game : game.asStandIn(stats), recording.map(PackedRecording::of)));
    }

    private void count(long id, Optional<Entry> entry, Optional<StoredGame> row) {
        if (entry.isEmpty()) {
            lost += remains.lists(id) ? 1 : 0;
            return;
        }
        games++;
        withoutRecording += entry.get().recording().isEmpty() ? 1 : 0;
        rebuilt += row.equals(entry.map(Entry::game)) ? 0 : 1;
    }

    public SalvageReport tally() {
        return new SalvageReport(games, lost, withoutRecording, rebuilt, remains.isCounted());
    }
}

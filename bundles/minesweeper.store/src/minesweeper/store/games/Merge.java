package minesweeper.store.games;

import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import minesweeper.store.codec.PackedRecording;
import minesweeper.store.games.GameRows.Entry;
import minesweeper.store.sql.Sql;

/** A game put into the history, where each is only once. A whole copy mends what damage took from the stored one. */
public record Merge(long id, Outcome outcome) {
    public enum Outcome {
        ADDED,
        MENDED,
        KNOWN
    }

    public static Merge of(Sql sql, Entry entry) throws SQLException {
        Optional<Long> known = byRecording(sql, entry);
        if (known.isEmpty()) {
            known = byFigures(sql, entry);
        }
        return known.isPresent()
                ? mend(sql, known.get(), entry)
                : new Merge(GameRows.insert(sql, entry), Outcome.ADDED);
    }

    /**
     * A game from a file is known by its moves, since converting changes the inputs. One played here is known by its
     * inputs, since a tiny board is often played with the same moves.
     */
    private static Optional<Long> byRecording(Sql sql, Entry entry) throws SQLException {
        if (entry.recording().isEmpty()) {
            return Optional.empty();
        }
        PackedRecording recording = entry.recording().get();
        List<Long> ids = entry.game().imported()
                ? sql.numbers("SELECT game FROM recordings WHERE moves_hash = ? LIMIT 1", recording.movesHash())
                : sql.numbers(
                        """
                        SELECT game FROM recordings LEFT JOIN games ON id = game
                        WHERE moves_hash = ? AND inputs_hash = ? AND (imported IS NOT 1 OR ?)
                        """,
                        recording.movesHash(),
                        recording.inputsHash(),
                        entry.game().isStandIn());
        return ids.stream().findFirst();
    }

    /** Where either side has lost its recording, only the figures can tell. */
    private static Optional<Long> byFigures(Sql sql, Entry entry) throws SQLException {
        StoredGame game = entry.game();
        Instant date = game.date();
        for (long id : sql.numbers(
                "SELECT id FROM games WHERE (id = ? OR date = ?) AND time_ms = ?",
                game.id(),
                date == null ? null : date.toEpochMilli(),
                game.stats().timeMs())) {
            boolean alike = GameRows.gameIfSound(sql, id)
                    .filter(stored -> stored.stats().equals(game.stats()))
                    .isPresent();
            if (alike && (entry.recording().isEmpty() || wholeRecording(sql, id).isEmpty())) {
                return Optional.of(id);
            }
        }
        return Optional.empty();
    }

    private static Merge mend(Sql sql, long id, Entry offered) throws SQLException {
        Optional<StoredGame> row = GameRows.gameIfSound(sql, id)
                .filter(stored -> !stored.isStandIn() || offered.game().isStandIn());
        Optional<PackedRecording> recording = wholeRecording(sql, id);
        Optional<OriginalFile> original = OriginalFile.find(sql, id);
        if (row.isPresent() && (recording.isPresent() || offered.recording().isEmpty())) {
            if (row.get().imported() && original.isEmpty() && offered.original().isPresent()) {
                offered.original().get().put(sql, id);
            }
            return new Merge(id, Outcome.KNOWN);
        }
        StoredGame game = row.orElse(offered.game());
        sql.update("DELETE FROM games WHERE id = ?", id);
        GameRows.insert(
                sql,
                new Entry(
                        game.with(id, game.retired()),
                        recording.or(offered::recording),
                        original.or(offered::original)));
        return new Merge(id, Outcome.MENDED);
    }

    private static Optional<PackedRecording> wholeRecording(Sql sql, long id) throws SQLException {
        return GameRows.recording(sql, id).filter(PackedRecording::isWhole);
    }
}

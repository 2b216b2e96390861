package minesweeper.store.recovery;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import minesweeper.store.TaskProgress;
import minesweeper.store.codec.PackedRecording;
import minesweeper.store.database.BadRows;
import minesweeper.store.database.GameStore;
import minesweeper.store.games.GameRows;
import minesweeper.store.games.OriginalFile;
import minesweeper.store.sql.Schema;
import minesweeper.store.sql.Sql;

/** Checks a database much faster than a salvage could copy it. */
public final class Inspection {
    private Inspection() {}

    /** Counts the games of a private copy, if every page, row and recording is whole as far as it got. */
    public static Optional<SalvageReport> ofWhole(Path copy, TaskProgress progress) throws SQLException {
        try (Sql sql = Sql.open(copy, "mode=rw")) {
            return sql.unlessDamaged(same -> countWhole(same, progress))
                    .map(games -> new SalvageReport(games, 0, 0, 0, true));
        }
    }

    private static int countWhole(Sql sql, TaskProgress progress) throws SQLException {
        require(Schema.CURRENT.isIn(sql, Schema.CURRENT.versionOf(sql)));
        checkIntegrity(sql, "");
        require(BadRows.ids(sql).isEmpty());
        List<Long> ids = sql.numbers("SELECT id FROM games ORDER BY id");
        require(ids.equals(sql.numbers("SELECT game FROM recordings ORDER BY game")));
        boolean withOriginals =
                !sql.numbers("SELECT game FROM originals LIMIT 1").isEmpty();
        for (int done = 0; done < ids.size() && !progress.isCancelled(); done++) {
            require(GameRows.recording(sql, ids.get(done))
                    .filter(PackedRecording::isWhole)
                    .isPresent());
            // Reading one checks it.
            if (withOriginals) {
                sql.list("SELECT * FROM originals WHERE game = ?", OriginalFile::read, ids.get(done));
            }
            if ((done + 1) % GameStore.BATCH == 0 || done + 1 == ids.size()) {
                progress.report(done + 1, ids.size());
            }
        }
        return ids.size();
    }

    /** Holds the table of games against its indexes. */
    public static boolean checkGames(Sql sql) throws SQLException {
        checkIntegrity(sql, "(games)");
        return true;
    }

    private static void checkIntegrity(Sql sql, String scope) throws SQLException {
        require(sql.list("PRAGMA integrity_check" + scope, row -> row.getString(1))
                .equals(List.of("ok")));
    }

    private static void require(boolean whole) throws SQLException {
        if (!whole) {
            throw Sql.damage("A database that fails its check");
        }
    }
}

package minesweeper.store.database;

import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import minesweeper.engine.text.Texts;
import minesweeper.store.StoreException;
import minesweeper.store.games.GameRows;
import minesweeper.store.games.UnknownShapes;
import minesweeper.store.progress.ProgressRows;
import minesweeper.store.sql.Sql;

/**
 * The rows that are no games, which every query leaves out. An index lists them, so finding them costs nothing. A bad
 * row that it does not list was not written by SQLite: then the file itself is damaged.
 */
public final class BadRows {
    private static final Texts TEXTS = Texts.of(BadRows.class);
    private static final int IDS_NAMED = 10;

    private final Database database;
    private final Set<Long> told = new HashSet<>();

    BadRows(Database database) {
        this.database = database;
    }

    /** Leaves a notice of those that the player has not heard of. */
    void report(List<Long> ids) {
        if (!told.addAll(ids) || !isNews(GameRows.BAD_IDS)) {
            return;
        }
        String named = ids.stream().limit(IDS_NAMED).map(String::valueOf).collect(Collectors.joining(", "));
        database.notice(TEXTS.get("badRows", ids.size(), ids.size() > IDS_NAMED ? named + ", …" : named));
    }

    void reportUnknownShapes(List<Long> ids) {
        if (told.addAll(ids) && isNews(UnknownShapes.idQuery())) {
            database.notice(TEXTS.get("unknownShapes", ids.size()));
        }
    }

    /** The database remembers, since most connections last for one query. One that only reads always tells. */
    private boolean isNews(String idQuery) {
        String untold = idQuery + " AND id NOT IN reported";
        try {
            return !database.mayWrite()
                    || !database.read(sql -> sql.numbers(untold)).isEmpty()
                            && database.write(sql -> sql.update("INSERT INTO reported " + untold)) > 0;
        } catch (StoreException cannotRemember) {
            return true;
        }
    }

    /** Makes sure that games which cannot be found are gone, and not still listed by a damaged page. */
    static void checkGone(Sql sql, List<Long> ids) throws SQLException {
        for (String listing : List.of("NOT INDEXED", "INDEXED BY games_by_date", "INDEXED BY games_by_level")) {
            String query = "SELECT id FROM games " + listing + " WHERE +id IN (SELECT value FROM json_each(?))";
            if (!ids.isEmpty() && !sql.numbers(query, ids.toString()).isEmpty()) {
                throw Sql.damage("A game that is listed and cannot be found");
            }
        }
    }

    /** Leaves a notice of damaged records of progress, and sets them aside so that it is not repeated. */
    void reportProgress(List<Long> ids) {
        if (ids.isEmpty()) {
            return;
        }
        database.notice(TEXTS.get("badProgress", ids.size()));
        try {
            if (database.mayWrite()) {
                database.write(sql -> ProgressRows.setAside(sql, ids));
            }
        } catch (StoreException toldAgainNextTime) {
            return;
        }
    }
}

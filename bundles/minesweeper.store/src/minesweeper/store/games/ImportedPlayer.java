package minesweeper.store.games;

import java.sql.SQLException;
import java.util.List;
import minesweeper.store.sql.Sql;

/**
 * A name under which games were imported.
 *
 * @param name empty for the files that give none
 * @param mine how many of its games the player has called their own
 */
public record ImportedPlayer(String name, int games, int mine) {
    /** Returns them all, those with most games first. */
    public static List<ImportedPlayer> among(Sql sql, Filter filter) throws SQLException {
        Filter imports = filter.imported(true);
        return sql.list(
                "SELECT player, count(*), count(*) FILTER (WHERE mine) FROM games" + imports.sql()
                        + " GROUP BY player ORDER BY count(*) DESC, player",
                row -> new ImportedPlayer(Sql.text(row, "player"), row.getInt(2), row.getInt(3)),
                imports.values());
    }

    public boolean isMine() {
        return mine == games;
    }
}

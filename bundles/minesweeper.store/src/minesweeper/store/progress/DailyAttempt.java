package minesweeper.store.progress;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import minesweeper.engine.play.Status;
import minesweeper.store.games.GameRows;
import minesweeper.store.sql.DamagedTable;
import minesweeper.store.sql.Sql;

/**
 * The first attempt at a day's board, which is the one that counts.
 *
 * @param attempt tells it from later ones
 * @param status running if it has not been finished
 * @param percentCleared of the safe cells
 * @param onTheDay it ended on that very day, by the player's calendar
 * @param helped something made it practice besides being the daily board
 */
public record DailyAttempt(
        LocalDate day, long attempt, Status status, long timeMs, int percentCleared, boolean onTheDay, boolean helped) {
    private static final String COLUMNS = "day, attempt, status, time_ms, percent_cleared, on_the_day, helped";

    public boolean extendsStreak() {
        return status.isWon() && onTheDay;
    }

    /** Stores it if the day has none yet, or takes the place of its own unfinished beginning. */
    public int put(Sql sql) throws SQLException {
        sql.update(
                "DELETE FROM dailies WHERE day = ? AND attempt = ? AND status = 'RUNNING'", day.toEpochDay(), attempt);
        return sql.update(
                "INSERT OR IGNORE INTO dailies (" + COLUMNS + ") VALUES (?, ?, ?, ?, ?, ?, ?)",
                day.toEpochDay(),
                attempt,
                status.name(),
                timeMs,
                percentCleared,
                onTheDay,
                helped);
    }

    /** Returns those that can be read from a table that may be damaged or missing. */
    public static List<DailyAttempt> readable(Sql sql) throws SQLException {
        DamagedTable<DailyAttempt> table = new DamagedTable<>(sql, "dailies", COLUMNS, DailyAttempt::read);
        List<DailyAttempt> found = new ArrayList<>();
        for (long day : table.ids()) {
            table.row(day).ifPresent(found::add);
        }
        return found;
    }

    private static DailyAttempt read(ResultSet row) throws SQLException {
        try {
            return new DailyAttempt(
                    LocalDate.ofEpochDay(row.getLong("day")),
                    row.getLong("attempt"),
                    Status.valueOf(GameRows.text(row, "status")),
                    row.getLong("time_ms"),
                    row.getInt("percent_cleared"),
                    row.getBoolean("on_the_day"),
                    row.getBoolean("helped"));
        } catch (IllegalArgumentException | DateTimeException e) {
            throw Sql.damage("A row that is no attempt at a daily board");
        }
    }
}

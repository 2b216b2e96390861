package minesweeper.store.progress;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import minesweeper.store.codec.Encoder;
import minesweeper.store.codec.PackedRecording;
import minesweeper.store.sql.Sql;

/** The table of {@link ProgressRecord}s. A checksum keeps each record from being there twice, and shows damage. */
public final class ProgressRows {
    /** The kind that a damaged row is given once the player has been told of it. */
    private static final String SET_ASIDE = "damaged";

    /** What was read, and the ids of the rows that do not match their checksums. */
    public record Found(List<ProgressRecord> records, List<Long> damaged) {}

    private ProgressRows() {}

    /** Tells whether the record was new. One whose row is damaged is mended. */
    public static boolean add(Sql sql, ProgressRecord record) throws SQLException {
        return 0 < sql.update("""
                INSERT INTO progress (kind, date, value, checksum) VALUES (?1, ?2, ?3, ?4)
                ON CONFLICT DO UPDATE SET date = ?2, value = ?3 WHERE date != ?2 OR value != ?3
                """, record.kind(), record.date(), record.value(), checksum(record));
    }

    /** Stands for a record that could not be converted, so that the player hears of it as of any other damage. */
    public static void addDamaged(Sql sql, String kind) throws SQLException {
        sql.update("INSERT INTO progress (kind, date, value, checksum) VALUES (?, 0, '', random())", kind);
    }

    public static Found of(Sql sql, String kind) throws SQLException {
        return read(sql, "kind = ?", kind);
    }

    public static Found all(Sql sql) throws SQLException {
        return read(sql, "kind != ?", SET_ASIDE);
    }

    private static Found read(Sql sql, String condition, String kind) throws SQLException {
        Found found = new Found(new ArrayList<>(), new ArrayList<>());
        sql.forEach(
                "SELECT id, kind, date, value, checksum FROM progress WHERE " + condition + " ORDER BY date, value",
                row -> {
                    var record = new ProgressRecord(Sql.text(row, "kind"), row.getLong("date"), Sql.text(row, "value"));
                    if (checksum(record) == row.getLong("checksum")) {
                        found.records.add(record);
                    } else {
                        found.damaged.add(row.getLong("id"));
                    }
                },
                kind);
        return found;
    }

    public static int setAside(Sql sql, List<Long> ids) throws SQLException {
        return sql.update(
                "UPDATE OR REPLACE progress SET kind = ? WHERE id IN (SELECT value FROM json_each(?))",
                SET_ASIDE,
                ids.toString());
    }

    private static long checksum(ProgressRecord record) {
        return PackedRecording.hash(new Encoder()
                .text(record.kind())
                .signed(record.date())
                .text(record.value())
                .toBytes());
    }
}

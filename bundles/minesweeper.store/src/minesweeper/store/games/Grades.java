package minesweeper.store.games;

import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Grade;
import minesweeper.store.codec.PackedRecording;
import minesweeper.store.sql.Sql;

/**
 * The measured grade of each game's board. It follows from the recording, so the table only saves time: a game that it
 * lacks is graded when it is asked for.
 */
public final class Grades {
    /** Measures a board, which takes a solver. */
    public interface Grading {
        Optional<Grade> gradeOf(Minefield mines, int startCell);
    }

    /** A board's grade from its starting cell, if it has one. */
    public record Measured(Optional<Grade> grade) {
        static final Measured NONE = new Measured(Optional.empty());

        static Measured of(Game game, Grading grading) {
            Minefield mines = game.minefield();
            return mines == null ? NONE : new Measured(grading.gradeOf(mines, game.startCell()));
        }

        public void put(Sql sql, long id) throws SQLException {
            sql.update(
                    "REPLACE INTO grades SELECT id, ? FROM games WHERE id = ?",
                    grade.map(Grade::id).orElse(""),
                    id);
        }
    }

    /** Boards with this many cells together are graded in some hundredths of a second. */
    private static final int CELLS_IN_A_BATCH = 100_000;

    private static final int GAMES_IN_A_BATCH = 200;

    private Grades() {}

    /** Returns the grades of those of the games that have one. */
    public static Map<Long, Grade> of(Sql sql, List<Long> ids, Grading grading) throws SQLException {
        Map<Long, Measured> measured = new HashMap<>();
        sql.unlessDamaged(same -> {
            same.forEach(
                    "SELECT game, grade FROM grades WHERE game IN (SELECT value FROM json_each(?))",
                    row -> measured.put(row.getLong("game"), new Measured(Grade.ofId(Sql.text(row, "grade")))),
                    ids.toString());
            return true;
        });
        measured.putAll(measure(
                sql, ids.stream().filter(id -> !measured.containsKey(id)).toList(), grading));
        Map<Long, Grade> grades = new HashMap<>();
        measured.forEach((id, one) -> one.grade().ifPresent(grade -> grades.put(id, grade)));
        return grades;
    }

    /** Grades the next few games after an id that the table lacks. Damage is left to those who need the games. */
    public static Map<Long, Measured> measureMissing(Sql sql, long after, Grading grading) throws SQLException {
        List<Long> ids = sql.unlessDamaged(same ->
                        same.numbers("""
                SELECT id FROM (
                    SELECT id, sum(cells) OVER (ORDER BY id) - cells AS earlier FROM (
                        SELECT id, width * height AS cells FROM games
                                WHERE id > ? AND %s AND NOT EXISTS (SELECT 1 FROM grades WHERE game = id) ORDER BY id LIMIT ?))
                WHERE earlier < ?
                """.formatted(UnknownShapes.known()), after, GAMES_IN_A_BATCH, CELLS_IN_A_BATCH))
                .orElse(List.of());
        return measure(sql, ids, grading);
    }

    private static Map<Long, Measured> measure(Sql sql, List<Long> ids, Grading grading) throws SQLException {
        Map<Long, Measured> measured = new HashMap<>();
        for (long id : ids) {
            measured.put(
                    id,
                    sql.unlessDamaged(same -> GameRows.recording(same, id))
                            .flatMap(packed -> packed.flatMap(PackedRecording::playToFirstCell))
                            .map(game -> Measured.of(game, grading))
                            .orElse(Measured.NONE));
        }
        return measured;
    }
}

package minesweeper.store;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Level;
import org.eclipse.jdt.annotation.Nullable;

/** Which games of the history are meant. Immutable: each method returns a narrower filter. */
public final class Filter {
    public static final Filter ALL = new Filter(" WHERE 1", List.of());

    private final String sql;
    private final List<Object> values;

    private Filter(String sql, List<Object> values) {
        this.sql = sql;
        this.values = values;
    }

    public Filter size(BoardSize size) {
        return and("width = ? AND height = ? AND mines = ?", size.width(), size.height(), size.mines());
    }

    public Filter dealing(Dealing dealing) {
        return and("dealing = ?", dealing.id());
    }

    public Filter level(Level level) {
        return size(level.size()).dealing(level.dealing());
    }

    public Filter won() {
        return and("won");
    }

    public Filter lost() {
        return and("status IN ('EXPLODED', 'TIMED_OUT')");
    }

    /** Keeps the games that ended, or else the imported ones whose inputs stop before the end. */
    public Filter finished(boolean finished) {
        return and("(status NOT IN ('FRESH', 'RUNNING')) = ?", finished);
    }

    public Filter usedFlags(boolean used) {
        return and("used_flags = ?", used);
    }

    public Filter imported(boolean imported) {
        return and("imported = ?", imported);
    }

    public Filter practice(boolean practice) {
        return and("practice = ?", practice);
    }

    /** Keeps the players whose name contains a text, taking A to Z in either case. */
    public Filter player(String part) {
        return and("instr(lower(player), lower(?))", part);
    }

    public Filter since(Instant start) {
        return and("date >= ?", start.toEpochMilli());
    }

    public Filter before(Instant end) {
        return and("date < ?", end.toEpochMilli());
    }

    /** Keeps the games that compete on a hero board. Files seldom say how they were dealt, so size alone places them. */
    static Filter heroes(Level level, boolean includeImported) {
        return ALL.size(level.size())
                .and("won AND NOT practice AND NOT retired")
                .and(
                        "iif(imported, ?, dealing = ?)",
                        includeImported,
                        level.dealing().id());
    }

    Filter among(List<Long> ids) {
        return and("id IN (SELECT value FROM json_each(?))", ids.toString());
    }

    Filter without(List<Long> ids) {
        return ids.isEmpty() ? this : and("id NOT IN (SELECT value FROM json_each(?))", ids.toString());
    }

    private Filter and(String condition, Object... more) {
        return new Filter(
                sql + " AND " + condition,
                Stream.concat(values.stream(), Stream.of(more)).toList());
    }

    String sql() {
        return sql;
    }

    @Nullable
    Object[] values() {
        return values.toArray();
    }
}

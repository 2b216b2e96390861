package minesweeper.store.recovery;

import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.stats.GameStats;
import minesweeper.store.games.StoredGame;

/** What the indexes of a damaged file still say of its games: which there were, and a little about each. */
final class GameIndexes {
    private static final long HIGHEST_BELIEVABLE_ID = 1L << 40;

    private final Set<Long> listed = new HashSet<>();
    private final Map<Long, Instant> dates = new HashMap<>();
    private final Map<Long, Dealing> dealings = new HashMap<>();
    private final Set<Long> onHeroBoards = new HashSet<>();
    private final boolean listsAll;
    private final boolean heroBoardsAreWhole;
    private final OptionalLong lastId;

    GameIndexes(DamagedFile file) throws SQLException {
        boolean byDate = file.walk("SELECT id, date FROM games INDEXED BY games_by_date", "date", row -> {
            listed.add(row.getLong(1));
            if (row.getObject(2) instanceof Number millis) {
                dates.put(row.getLong(1), Instant.ofEpochMilli(millis.longValue()));
            }
        });
        boolean byLevel = file.walk(
                "SELECT id, dealing FROM games INDEXED BY games_by_level", "width, height, mines, dealing", row -> {
                    listed.add(row.getLong(1));
                    if (row.getObject(2) instanceof String dealing) {
                        dealings.put(row.getLong(1), Dealing.decode(dealing));
                    }
                });
        listsAll = byDate || byLevel;
        heroBoardsAreWhole = file.walk(
                "SELECT id FROM games INDEXED BY heroes WHERE won AND NOT practice AND NOT retired",
                "width, height, mines",
                row -> onHeroBoards.add(row.getLong(1)));
        lastId = file
                .sql()
                .unlessDamaged(sql -> sql.numbers("SELECT seq FROM sqlite_sequence WHERE name = 'games'"))
                .orElse(List.of())
                .stream()
                .mapToLong(Long::longValue)
                .filter(id -> id > 0 && id < HIGHEST_BELIEVABLE_ID)
                .findFirst();
    }

    /** Returns the ids of the games that the file held. A damaged page may list any number. */
    Set<Long> listed() {
        return listed;
    }

    boolean listsAll() {
        return listsAll;
    }

    /** Returns the highest id that was ever given. */
    OptionalLong lastId() {
        return lastId;
    }

    /** Tells whether a game is known to have been on no hero board. */
    boolean isOffTheHeroBoards(long id) {
        return heroBoardsAreWhole && !onHeroBoards.contains(id);
    }

    /** Makes a row for a game of which only the recording is left. */
    StoredGame standIn(long id, String player, GameStats stats) {
        Dealing dealing = dealings.getOrDefault(id, Dealing.GIVEN);
        return new StoredGame(id, dates.get(id), dealing, player, Set.of(), false, false, false, stats)
                .asStandIn(stats);
    }
}

package minesweeper.store;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import minesweeper.engine.play.Level;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.store.GameRows.Entry;
import minesweeper.store.StoreException.Reason;

/**
 * Every finished game. An instance is for one thread at a time; any number of instances and processes may share a
 * folder. A damaged database is set aside whenever it is found, and the call goes on with a fresh one.
 */
public final class GameStore implements AutoCloseable {
    /** The number of places on a hero board. */
    private static final int HERO_PLACES = 10;

    static final String FILE_NAME = "games.db";

    /** So many games are written in a few milliseconds, which is as long as another writer should wait. */
    static final int BATCH = 200;

    final Database database;

    private GameStore(Database database) {
        this.database = database;
    }

    /** Opens or creates the store in a data folder. In a read-only folder it can still be read, and writing fails. */
    public static GameStore open(Path folder) throws StoreException {
        return new GameStore(new Database(folder.resolve(FILE_NAME), Schema.CURRENT, true));
    }

    /** Opens the store without creating or changing anything. A missing one is empty; a damaged one is refused. */
    public static GameStore openForReading(Path folder) throws StoreException {
        return new GameStore(new Database(folder.resolve(FILE_NAME), Schema.CURRENT, false));
    }

    /** Returns what the player should be told since the last call, such as that a damaged file was set aside. */
    public List<String> takeNotices() {
        return database.takeNotices();
    }

    /** Stores a game that ended in this program and returns its id. The same mines and inputs give the same id again. */
    public long add(Replay replay) throws StoreException {
        Entry entry = Entry.of(replay, false);
        return database.write(sql -> {
            Optional<Long> known = GameRows.find(sql, entry);
            return known.isPresent() ? known.get() : GameRows.insert(sql, entry);
        });
    }

    public Replay load(long id) throws StoreException {
        Entry entry = database.read(sql -> GameRows.entries(sql, List.of(id))).stream()
                .findFirst()
                .orElseThrow(() -> new StoreException(Reason.NOT_FOUND, "noSuchGame", id));
        Recording recording =
                entry.recording().unpack().orElseThrow(() -> new StoreException(Reason.DAMAGED, "damagedGame", id));
        StoredGame game = entry.game();
        return new Replay(recording, game.dealing(), game.player(), game.date(), game.practiceReasons());
    }

    public void rename(long id, String player) throws StoreException {
        database.write(sql -> sql.update("UPDATE games SET player = ? WHERE id = ?", player, id));
    }

    /** Deletes games, up to where it is cancelled. */
    public void delete(List<Long> ids, Progress progress) throws StoreException {
        int done = 0;
        for (List<Long> batch : batches(ids)) {
            if (progress.isCancelled()) {
                return;
            }
            database.writeBatch(sql -> sql.update("DELETE FROM games" + GameRows.AMONG_IDS, batch.toString()));
            done += batch.size();
            progress.report(done, ids.size());
        }
    }

    /** Returns a level's best times, best first. Of two equal times the earlier game is ahead. */
    public List<StoredGame> heroes(Level level, boolean includeImported) throws StoreException {
        Filter filter = Filter.heroes(level, includeImported);
        String query = "SELECT * FROM games INDEXED BY heroes" + filter.sql() + " ORDER BY time_ms, date, id LIMIT "
                + HERO_PLACES;
        return database.read(sql -> sql.list(query, GameRows::game, filter.values()));
    }

    /** Empties the board that {@link #heroes} gives for the same arguments. Its games stay in the history. */
    public void resetHeroes(Level level, boolean includeImported) throws StoreException {
        Filter filter = Filter.heroes(level, includeImported);
        for (List<Long> batch : batches(ids(filter, Order.ID))) {
            database.writeBatch(
                    sql -> sql.update("UPDATE games SET retired = 1" + GameRows.AMONG_IDS, batch.toString()));
        }
    }

    /** Returns the levels that have any of these games, smallest first. */
    public List<Level> levels(Filter filter) throws StoreException {
        String query = "SELECT * FROM (SELECT DISTINCT width, height, mines, dealing FROM games" + filter.sql()
                + ") ORDER BY width * height, mines, width, dealing DESC";
        return database.read(sql -> sql.list(query, GameRows::level, filter.values()));
    }

    /** Returns the history as ids, a list that stays put while games come and go. {@link #games} reads a page of it. */
    public List<Long> ids(Filter filter, Order order) throws StoreException {
        return database.read(sql -> order.ids(sql, filter));
    }

    /** Returns games in the order of their ids, leaving out any that are gone. */
    public List<StoredGame> games(List<Long> ids) throws StoreException {
        String query =
                "SELECT games.* FROM json_each(?) AS wanted CROSS JOIN games ON games.id = wanted.value ORDER BY wanted.key";
        return database.read(sql -> sql.list(query, GameRows::game, ids.toString()));
    }

    /** Hands over games in the order of their ids, holding only a page of them at a time. */
    public void forEach(List<Long> ids, Consumer<StoredGame> action) throws StoreException {
        for (List<Long> batch : batches(ids)) {
            games(batch).forEach(action);
        }
    }

    /** Returns the totals of each level, leaving out practice and unfinished games. */
    public List<Totals> totals(Filter filter) throws StoreException {
        Filter counted = filter.practice(false).finished(true);
        List<Totals> totals = new ArrayList<>();
        for (Level level : levels(Filter.ALL)) {
            Filter games = counted.level(level);
            String query = "SELECT iif(won, time_ms, " + Totals.LOST + ") FROM games INDEXED BY games_by_level"
                    + games.sql() + " ORDER BY date, id";
            List<Long> times = database.read(sql -> sql.numbers(query, games.values()));
            if (!times.isEmpty()) {
                totals.add(Totals.of(level, times));
            }
        }
        return totals;
    }

    /** Returns the won games, oldest first, leaving out practice. */
    public List<Win> wins(Filter filter) throws StoreException {
        Filter wins = filter.won().practice(false);
        String query = "SELECT " + Win.COLUMNS + " FROM games" + wins.sql() + " ORDER BY date, id";
        return database.read(sql -> sql.list(query, Win::read, wins.values()));
    }

    static List<List<Long>> batches(List<Long> ids) {
        return IntStream.iterate(0, from -> from < ids.size(), from -> from + BATCH)
                .mapToObj(from -> ids.subList(from, Math.min(from + BATCH, ids.size())))
                .toList();
    }

    @Override
    public void close() {
        database.close();
    }
}

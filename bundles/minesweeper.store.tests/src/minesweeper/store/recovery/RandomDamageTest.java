package minesweeper.store.recovery;

import static minesweeper.store.Games.all;
import static minesweeper.store.Games.contents;
import static minesweeper.store.Games.won;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import minesweeper.store.Games;
import minesweeper.store.Harm;
import minesweeper.store.StoreException;
import minesweeper.store.TaskProgress;
import minesweeper.store.backup.Backup;
import minesweeper.store.database.GameStore;
import minesweeper.store.games.Filter;
import minesweeper.store.games.Order;
import minesweeper.store.games.StoredGame;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sqlite.SQLiteConfig;

/** Damages a database at random, and holds the store against what plain JDBC reads from a copy, row by row. */
class RandomDamageTest {
    private static final int GAMES = 200;
    private static final List<String> CHANGES = List.of(
            "UPDATE games SET status = 'X' WHERE id = ",
            "UPDATE games SET width = -3 WHERE id = ",
            "UPDATE games SET time_ms = 'slow' WHERE id = ",
            "DELETE FROM recordings WHERE game = ",
            "UPDATE recordings SET bytes = zeroblob(9) WHERE game = ");

    private static byte[] whole;
    private static List<StoredGame> games;
    private static Map<Long, String> rows;
    private static Map<Long, String> recordings;

    @TempDir
    Path folder;

    @BeforeAll
    static void storeGames(@TempDir Path home) throws Exception {
        Path file = Harm.store(home, GAMES);
        try (GameStore store = GameStore.open(home)) {
            games = all(store);
        }
        whole = Files.readAllBytes(file);
        rows = read(file, "games");
        recordings = read(file, "recordings");
    }

    /** Seed 42 cuts a recording off in the middle of a page, and 220 garbles a length. */
    static IntStream seeds() {
        return IntStream.concat(IntStream.range(0, Integer.getInteger("damage.seeds", 15)), IntStream.of(42, 220))
                .distinct();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noGameThatSqliteCanStillReadIsLost(int seed) throws Exception {
        Path home = Files.createDirectory(folder.resolve("home"));
        Path file = Files.write(home.resolve("games.db"), whole);
        damage(file, new SplittableRandom(seed));
        Path copy = Files.copy(file, folder.resolve("copy.db"));
        Set<Long> goodRows = unchanged(read(copy, "games"), rows);
        Set<Long> goodRecordings = unchanged(read(copy, "recordings"), recordings);

        var damaged = contents(home);
        if (!goodRows.isEmpty()) {
            try (GameStore reader = GameStore.openForReading(home)) {
                assertKept(reader, goodRows, goodRecordings);
            }
        }
        assertEquals(damaged, contents(home));
        try (GameStore restored = GameStore.open(folder.resolve("restored"));
                GameStore store = GameStore.open(home)) {
            if (!goodRows.isEmpty() || !goodRecordings.isEmpty()) {
                Backup.restore(restored, copy, TaskProgress.NONE);
                assertKept(restored, goodRows, goodRecordings);
                for (long id : goodRecordings) {
                    assertEquals(
                            Harm.game((int) id).recording(), restored.load(id).recording());
                }
            }
            Path zip = folder.resolve("backup.zip");
            SalvageReport written =
                    Backup.write(store, Map.of(), zip, TaskProgress.NONE).orElseThrow();
            assertEquals(
                    written.games(),
                    Backup.restore(restored, zip, TaskProgress.NONE).read().games());
            assertTrue(written.games() >= goodRows.size());
            assertKept(store, goodRows, goodRecordings);
            assertEquals(won(999), Games.loaded(store, store.add(won(999))));
        }
    }

    private static void assertKept(GameStore store, Set<Long> goodRows, Set<Long> goodRecordings)
            throws StoreException {
        store.check();
        List<Long> ids = store.ids(Filter.ALL, Order.DATE);
        List<StoredGame> shown = store.games(ids);
        assertEquals(ids.size(), shown.size());
        for (long id : goodRows) {
            assertTrue(shown.contains(games.get((int) id - 1)), "Game " + id);
            if (goodRecordings.contains(id)) {
                assertEquals(Harm.game((int) id), Games.loaded(store, id));
            }
        }
    }

    private static void damage(Path file, SplittableRandom random) throws Exception {
        for (int left = random.nextInt(4); left > 0; left--) {
            Harm.alter(file, CHANGES.get(random.nextInt(CHANGES.size())) + random.nextInt(1, GAMES + 1));
        }
        int pages = whole.length / Harm.PAGE;
        for (int left = random.nextInt(1, 7); left > 0; left--) {
            // The first pages are the roots, on which most depends.
            long at = (long) Harm.PAGE * random.nextInt(random.nextInt(4) == 0 ? 10 : pages);
            byte[] bytes = new byte[random.nextBoolean() ? Harm.PAGE : 1 << random.nextInt(10)];
            if (random.nextBoolean()) {
                random.nextBytes(bytes);
            }
            Harm.overwrite(file, at + (long) bytes.length * random.nextInt(Harm.PAGE / bytes.length), bytes);
        }
        if (random.nextInt(10) == 0) {
            Files.write(file, Arrays.copyOf(Files.readAllBytes(file), random.nextInt(whole.length)));
        }
    }

    private static Set<Long> unchanged(Map<Long, String> found, Map<Long, String> stored) {
        found.entrySet().retainAll(stored.entrySet());
        return found.keySet();
    }

    private static Map<Long, String> read(Path file, String table) throws SQLException {
        Map<Long, String> found = new TreeMap<>();
        try (Connection database =
                new SQLiteConfig().createConnection("jdbc:sqlite:" + file.toUri() + "?immutable=1")) {
            database.createStatement().execute("PRAGMA writable_schema = ON");
            for (long id = 1; id <= GAMES; id++) {
                try (Statement statement = database.createStatement();
                        ResultSet row = statement.executeQuery("SELECT * FROM " + table + " WHERE rowid = " + id)) {
                    found.put(id, row.next() ? text(row) : "absent");
                } catch (SQLException unreadable) {
                    found.put(id, "unreadable");
                }
            }
        }
        return found;
    }

    private static String text(ResultSet row) throws SQLException {
        Object[] values = new Object[row.getMetaData().getColumnCount()];
        for (int column = 0; column < values.length; column++) {
            values[column] = row.getObject(column + 1);
        }
        return Arrays.deepToString(values);
    }
}

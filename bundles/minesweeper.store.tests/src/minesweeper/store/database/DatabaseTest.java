package minesweeper.store.database;

import static minesweeper.store.Games.all;
import static minesweeper.store.Games.contents;
import static minesweeper.store.Games.times;
import static minesweeper.store.Games.won;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import minesweeper.engine.play.Replay;
import minesweeper.store.Games;
import minesweeper.store.StoreException;
import minesweeper.store.StoreException.Reason;
import minesweeper.store.sql.Schema;
import minesweeper.store.sql.Sql;
import minesweeper.store.versions.Versions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseTest {
    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("games.db");
    }

    private void storeOneGame() throws StoreException {
        try (GameStore store = GameStore.open(folder)) {
            store.add(won(1));
        }
    }

    private void alter(String statements) throws SQLException {
        try (Sql sql = Sql.open(file(), "mode=rwc")) {
            sql.script(statements);
        }
    }

    /** Leaves the files as a kill would: with the latest change only in the log. */
    private Path killedAfter(String statements) throws Exception {
        storeOneGame();
        Path copy = Files.createDirectory(folder.resolve("killed"));
        try (Sql sql = Sql.open(file(), "mode=rw")) {
            sql.script(statements);
            for (String name : List.of("games.db", "games.db-wal")) {
                Files.copy(folder.resolve(name), copy.resolve(name));
            }
        }
        return copy;
    }

    @ParameterizedTest
    @ValueSource(strings = {"with spaces", "扫雷", "a#b", "100%25 %", "what?mode=ro"})
    void anyFolderNameWorks(String name) throws Exception {
        Path home;
        try {
            home = folder.resolve(name);
        } catch (InvalidPathException e) {
            home = Assumptions.abort("This system has no folder named " + name);
        }
        try (GameStore store = GameStore.open(home)) {
            store.add(won(1));
        }
        assertEquals(Set.of("games.db"), contents(home).keySet());
        try (GameStore store = GameStore.openForReading(home)) {
            assertEquals(won(1), Games.loaded(store, 1));
        }
    }

    @Test
    void aNewerFileIsLeftUntouched() throws Exception {
        storeOneGame();
        alter("PRAGMA user_version = 99");
        var before = contents(folder);
        assertEquals(
                Reason.NEWER_VERSION,
                assertThrows(StoreException.class, () -> GameStore.open(folder)).reason());
        assertEquals(
                Reason.NEWER_VERSION,
                assertThrows(StoreException.class, () -> GameStore.openForReading(folder))
                        .reason());
        assertEquals(before, contents(folder));
    }

    @Test
    void aNewerFileIsLeftUntouchedWhenOnlyItsLogSaysSo() throws Exception {
        Path killed = killedAfter("PRAGMA user_version = 99");
        var before = contents(killed);
        assertEquals(
                Reason.NEWER_VERSION,
                assertThrows(StoreException.class, () -> GameStore.open(killed)).reason());
        assertTrue(contents(killed).entrySet().containsAll(before.entrySet()));
    }

    @Test
    void eachDamagedFileIsSetAsideUnderANameOfItsOwn() throws Exception {
        for (String rubbish : List.of("first", "second")) {
            Files.writeString(file(), rubbish.repeat(500));
            try (GameStore store = GameStore.open(folder)) {
                assertTrue(store.takeNotices().get(0).contains("games.db.damaged-"));
                assertEquals(List.of(), store.takeNotices());
                assertEquals(1, store.add(won(1)));
            }
        }
        assertEquals("first".repeat(500), contents(folder).get("games.db.damaged-1"));
        assertEquals("second".repeat(500), contents(folder).get("games.db.damaged-2"));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 100, 5000})
    void theLogIsSetAsideWithAFileThatWasCutShort(int length) throws Exception {
        Path killed = killedAfter("UPDATE games SET player = 'Grace'");
        Files.write(killed.resolve("games.db"), Arrays.copyOf(Files.readAllBytes(file()), length));
        var before = contents(killed);
        try (GameStore store = GameStore.open(killed)) {
            store.add(won(2));
        }
        assertEquals(before.get("games.db"), contents(killed).get("games.db.damaged-1"));
        assertEquals(before.get("games.db-wal"), contents(killed).get("games.db.damaged-1-wal"));
    }

    @Test
    void anotherProgramsDatabaseIsSetAsideUnchanged() throws Exception {
        alter("CREATE TABLE recipes (name)");
        String before = contents(folder).get("games.db");
        storeOneGame();
        assertEquals(before, contents(folder).get("games.db.damaged-1"));
    }

    @Test
    void damageFoundLaterLosesNoNewGameOfAnyConnection() throws Exception {
        storeOneGame();
        byte[] bytes = Files.readAllBytes(file());
        Arrays.fill(bytes, 4096, bytes.length, (byte) 0x55);
        Files.write(file(), bytes);
        try (GameStore first = GameStore.open(folder);
                GameStore second = GameStore.open(folder)) {
            first.add(won(2));
            second.add(won(3));
            assertEquals(1, first.takeNotices().size() + second.takeNotices().size());
            assertEquals(List.of(2L, 3L), times(all(first)));
        }
        assertArrayEquals(bytes, Files.readAllBytes(folder.resolve("games.db.damaged-1")));
    }

    @Test
    void oneDamagedRecordingCostsOnlyItself() throws Exception {
        storeOneGame();
        alter("UPDATE recordings SET bytes = substr(bytes, 1, 20)");
        try (GameStore store = GameStore.open(folder)) {
            assertEquals(
                    Reason.DAMAGED,
                    assertThrows(StoreException.class, () -> store.load(1)).reason());
            assertEquals(List.of(1L), times(all(store)));
        }
    }

    @Test
    void readingCreatesAndChangesNothing() throws Exception {
        try (GameStore store = GameStore.openForReading(folder.resolve("missing"))) {
            assertEquals(List.of(), all(store));
        }
        assertFalse(Files.exists(folder.resolve("missing")));
        storeOneGame();
        var before = contents(folder);
        try (GameStore store = GameStore.openForReading(folder)) {
            assertEquals(List.of(1L), times(all(store)));
            assertEquals(
                    Reason.READ_ONLY,
                    assertThrows(StoreException.class, () -> store.add(won(2))).reason());
        }
        assertEquals(before, contents(folder));
    }

    @Test
    void readingRefusesAFileWithNoReadableGameAndLeavesIt() throws Exception {
        Files.writeString(file(), "rubbish".repeat(500));
        assertEquals(
                Reason.DAMAGED,
                assertThrows(StoreException.class, () -> GameStore.openForReading(folder))
                        .reason());
        assertEquals(Set.of("games.db"), contents(folder).keySet());
    }

    @Test
    void aReaderSeesWhatAnOpenWriterAdds() throws Exception {
        try (GameStore writer = GameStore.open(folder);
                GameStore reader = GameStore.openForReading(folder)) {
            writer.add(won(1));
            assertEquals(List.of(1L), times(all(reader)));
        }
    }

    @Test
    void writersThatStartTogetherLoseNoGame() throws Exception {
        List<Callable<Long>> writers = new ArrayList<>();
        for (int time = 1; time <= 8; time++) {
            Replay game = won(time);
            writers.add(() -> {
                try (GameStore store = GameStore.open(folder)) {
                    return store.add(game);
                }
            });
        }
        ExecutorService threads = Executors.newFixedThreadPool(writers.size());
        Set<Long> ids = new HashSet<>();
        for (Future<Long> added : threads.invokeAll(writers)) {
            ids.add(added.get());
        }
        threads.shutdown();
        assertEquals(writers.size(), ids.size());
    }

    @Test
    void aFullDiskIsNamedAndStoringGoesOnOnceThereIsRoom() throws Exception {
        try (GameStore store = GameStore.open(folder)) {
            Replay large = Games.by("x".repeat(50_000), won(1));
            store.database.read(sql -> sql.numbers("PRAGMA max_page_count = 1"));
            assertEquals(
                    Reason.DISK_FULL,
                    assertThrows(StoreException.class, () -> store.add(large)).reason());
            store.database.read(sql -> sql.numbers("PRAGMA max_page_count = 1000"));
            assertEquals(large, Games.loaded(store, store.add(large)));
        }
    }

    private static Schema next(String migration) {
        return new Schema(
                Stream.concat(Versions.CURRENT.migrations().stream(), Stream.of(migration))
                        .toList(),
                (sql, from) -> {});
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anOlderFileIsMigratedInPlaceOnlyByAWriter(boolean forWriting) throws Exception {
        storeOneGame();
        var before = contents(folder);
        try (Database database = new Database(file(), next("ALTER TABLE games ADD stars DEFAULT 5"), forWriting)) {
            assertEquals(List.of(6L), database.read(sql -> sql.numbers("SELECT stars + time_ms FROM games")));
        }
        assertEquals(forWriting, !before.equals(contents(folder)));
    }

    @Test
    void aMigrationThatFailsChangesNothing() throws Exception {
        storeOneGame();
        assertThrows(StoreException.class, () -> new Database(file(), next("DELETE FROM games; nonsense"), true));
        try (GameStore store = GameStore.open(folder)) {
            assertEquals(won(1), Games.loaded(store, 1));
        }
    }

    @Test
    void aSyncReachesTheDiskOnMacOsToo() throws Exception {
        try (GameStore store = GameStore.open(folder)) {
            assertEquals(List.of(1L), store.database.read(sql -> sql.numbers("PRAGMA fullfsync")));
        }
    }
}

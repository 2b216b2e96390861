package minesweeper.store.backup;

import static minesweeper.store.Games.all;
import static minesweeper.store.Games.contents;
import static minesweeper.store.Games.times;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import minesweeper.store.Games;
import minesweeper.store.Harm;
import minesweeper.store.StoreException;
import minesweeper.store.TaskProgress;
import minesweeper.store.database.GameStore;
import minesweeper.store.games.StoredGame;
import minesweeper.store.recovery.BackupZip;
import minesweeper.store.recovery.SalvageReport;
import minesweeper.store.sql.DatabaseFile;
import minesweeper.store.sql.Sql;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamagedBackupTest {
    private static final int GAMES = 60;
    private static final Map<String, String> SETTINGS = Map.of("zoom", "2");

    @TempDir
    Path folder;

    private Path home;
    private Path database;
    private Path zip;
    private List<StoredGame> games;

    @BeforeEach
    void backUp() throws Exception {
        home = folder.resolve("home");
        database = Harm.store(home, GAMES);
        zip = folder.resolve("backup.zip");
        try (GameStore store = GameStore.open(home)) {
            games = all(store);
            assertEquals(
                    Optional.of(new SalvageReport(GAMES, 0, 0, 0, true, true)),
                    Backup.write(store, SETTINGS, zip, TaskProgress.NONE));
        }
    }

    private GameStore fresh() throws StoreException {
        return GameStore.open(folder.resolve("fresh"));
    }

    private void harmThreeGames() throws Exception {
        Harm.alter(database, "UPDATE games SET status = 'X' WHERE id < 3; DELETE FROM recordings WHERE game = 1");
        Harm.zero(database, "recordings", "overflow", 0);
    }

    @Test
    void aBackupOfADamagedDatabaseHoldsAllThatIsReadable() throws Exception {
        harmThreeGames();
        try (GameStore store = GameStore.open(home);
                GameStore fresh = fresh()) {
            assertEquals(
                    Optional.of(new SalvageReport(GAMES - 1, 1, 1, 1, true, true)),
                    Backup.write(store, SETTINGS, zip, TaskProgress.NONE));
            assertEquals(
                    GAMES - 1, Backup.restore(fresh, zip, TaskProgress.NONE).added());
            assertEquals(games.subList(2, GAMES), all(fresh).subList(1, GAMES - 1));
            assertEquals(
                    GAMES - 1, Backup.restore(fresh, zip, TaskProgress.NONE).alreadyThere());
        }
    }

    @Test
    void aWholeBackupMendsDamagedGamesAndAddsNoneTwice() throws Exception {
        harmThreeGames();
        try (GameStore store = GameStore.open(home)) {
            Backup.restore(store, zip, TaskProgress.NONE);
            assertEquals(games, all(store));
            assertEquals(Harm.game(50), Games.loaded(store, 50));
        }
    }

    @Test
    void aSetAsideFileIsRestoredWithItsLogAndLeftAsItIs() throws Exception {
        harmThreeGames();
        Path aside = folder.resolve("games.db.damaged-1");
        try (Sql sql = Sql.open(database, "mode=rw")) {
            sql.script("UPDATE games SET player = 'Grace' WHERE id = 9");
            DatabaseFile.copyBytes(database, aside);
        }
        Harm.overwrite(aside, 0, new byte[Harm.PAGE]);
        var before = contents(folder);
        try (GameStore fresh = fresh()) {
            assertEquals(
                    new Backup.Restored(
                            GAMES - 1,
                            0,
                            0,
                            0,
                            new SalvageReport(GAMES - 1, 1, 1, 1, true, true),
                            Optional.empty(),
                            false),
                    Backup.restore(fresh, aside, TaskProgress.NONE));
            assertEquals("Grace", fresh.load(9).player());
        }
        assertEquals(before, contents(folder));
    }

    @Test
    void aZipWithoutItsDirectoryIsRestoredWhole() throws Exception {
        Files.write(zip, Arrays.copyOf(Files.readAllBytes(zip), (int) Files.size(zip) - 30));
        try (GameStore fresh = fresh()) {
            assertEquals(
                    Optional.of(SETTINGS),
                    Backup.restore(fresh, zip, TaskProgress.NONE).settings());
            assertEquals(games, all(fresh));
        }
    }

    @Test
    void damagedSettingsCostNoGame() throws Exception {
        Harm.overwrite(zip, 0, new byte[70]);
        try (GameStore fresh = fresh()) {
            assertEquals(
                    Optional.empty(),
                    Backup.restore(fresh, zip, TaskProgress.NONE).settings());
            assertEquals(games, all(fresh));
        }
    }

    @Test
    void noBadByteInTheSettingsOrTheirHeaderCostsAGame() throws Exception {
        byte[] whole = Files.readAllBytes(zip);
        int gamesHeader = new String(whole, StandardCharsets.ISO_8859_1).indexOf("PK\3\4", 1);
        for (int at = 0; at < gamesHeader; at++) {
            byte[] bad = whole.clone();
            bad[at] ^= 0x55;
            assertTrue(
                    BackupZip.read(Files.write(zip, bad), folder.resolve("copy"))
                            .gamesAreWhole(),
                    "Byte " + at);
        }
    }

    @Test
    void aTimeThatChangedInTheZipSetsNoRecord() throws Exception {
        String name = "Player 33";
        int time = Files.readString(zip, StandardCharsets.ISO_8859_1).indexOf(name) + name.length();
        Harm.overwrite(zip, time, new byte[] {0});
        try (GameStore fresh = fresh()) {
            assertEquals(
                    new SalvageReport(GAMES, 0, 0, 1, true, true),
                    Backup.restore(fresh, zip, TaskProgress.NONE).read());
            assertEquals(times(games), times(all(fresh)));
            assertFalse(all(fresh).get(32).ranked());
        }
    }

    @Test
    void aCancelledBackupLeavesTheOldFile() throws Exception {
        var before = contents(folder);
        TaskProgress cancelled = new TaskProgress() {
            @Override
            public void report(int done, int total) {}

            @Override
            public boolean isCancelled() {
                return true;
            }
        };
        try (GameStore store = GameStore.open(home)) {
            assertEquals(Optional.empty(), Backup.write(store, Map.of(), zip, cancelled));
        }
        assertEquals(before, contents(folder));
        assertEquals(Set.of("games.db"), contents(home).keySet());
    }

    @Test
    void theNextBackupRemovesOurLeftoversAndNoOthers() throws Exception {
        String ofDeadProcess = ".minesweeper-999999999-a1.part";
        for (String name : List.of(ofDeadProcess, "film.zip.part", "home/" + ofDeadProcess + "-wal")) {
            Files.createFile(folder.resolve(name));
        }
        try (GameStore store = GameStore.open(home)) {
            Backup.write(store, SETTINGS, zip, TaskProgress.NONE);
        }
        assertEquals(Set.of("backup.zip", "film.zip.part"), contents(folder).keySet());
        assertEquals(Set.of("games.db"), contents(home).keySet());
    }
}

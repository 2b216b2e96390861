package minesweeper.store.versions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import minesweeper.engine.play.DailySize;
import minesweeper.engine.play.Status;
import minesweeper.store.Games;
import minesweeper.store.Harm;
import minesweeper.store.StoreException;
import minesweeper.store.TaskProgress;
import minesweeper.store.backup.Backup;
import minesweeper.store.database.GameStore;
import minesweeper.store.games.Filter;
import minesweeper.store.games.Order;
import minesweeper.store.progress.DailyAttempt;
import minesweeper.store.progress.DailyCalendar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What release 1.1.0 stored: the games of 1.0.0's fixture, an import, a game that was both imported and played, one that
 * was given up, and daily boards won on their day, late and early.
 */
class VersionTwoTest {
    private static final LocalDate ON_THE_DAY = LocalDate.parse("2026-03-01");
    private static final LocalDate LATE = LocalDate.parse("2026-02-20");
    private static final LocalDate EARLY = LocalDate.parse("2026-03-02");

    @TempDir
    Path folder;

    private Path copy(String fixture, String name) throws IOException {
        try (InputStream in = getClass().getResourceAsStream(fixture)) {
            Files.copy(in, folder.resolve(name));
        }
        return folder.resolve(name);
    }

    private static void assertGames(GameStore store) throws StoreException {
        assertEquals(
                List.of(1500L, 700L, 900L, 2500L, 3100L, 3200L, 4100L, 4200L, 4300L), Games.times(Games.all(store)));
        assertEquals(List.of(3100L), Games.times(store.games(store.ids(Filter.ALL.imported(true), Order.ID))));
    }

    private static void assertWhole(GameStore store) throws StoreException {
        assertGames(store);
        assertEquals(1, store.totals(Filter.ALL.level(Games.LEVEL)).get(0).abandoned());
        DailyCalendar calendar = store.calendar();
        assertEquals(1, calendar.streak(EARLY));
        assertEquals(2, calendar.daysWon());
        assertEquals(4200, calendar.on(LATE, DailySize.BIG).orElseThrow().timeMs());
        assertEquals(List.of(), store.takeNotices());
    }

    @Test
    void aDatabaseOpensWholeAndItsBackupsDoubleNothing() throws Exception {
        copy("version-2.db", "games.db");
        try (GameStore store = GameStore.openForReading(folder)) {
            assertWhole(store);
        }
        try (GameStore store = GameStore.open(folder)) {
            assertWhole(store);
            for (String backup : List.of("version-2.zip", "version-1.zip")) {
                Backup.Restored restored = Backup.restore(store, copy(backup, backup), TaskProgress.NONE);
                assertEquals(List.of(0, 0, 0), List.of(restored.added(), restored.mended(), restored.progressAdded()));
            }
            Games.imported(store, folder, Games.won(3100), Games.won(3200));
            assertWhole(store);
        }
    }

    @Test
    void aBackupIsRestoredWhole() throws Exception {
        try (GameStore store = GameStore.open(folder)) {
            Backup.restore(store, copy("version-2.zip", "backup.zip"), TaskProgress.NONE);
            assertWhole(store);
        }
    }

    @Test
    void aBoardWonBeforeItsDayLeavesThatDayToAnAttemptWithHelp() throws Exception {
        copy("version-2.db", "games.db");
        try (GameStore store = GameStore.open(folder)) {
            Instant noon = Instant.parse("2026-03-02T12:00:00Z");
            store.addProgress(
                    List.of(new DailyAttempt(EARLY, DailySize.BIG, 9, noon, Status.CLEARED, 5000, 100, true, false)
                            .asRecord()));
            assertTrue(store.calendar().on(EARLY, DailySize.BIG).orElseThrow().helped());
            assertEquals(2, store.calendar().streak(EARLY));
        }
    }

    @Test
    void aDamagedDayIsReportedAndCostsNoOther() throws Exception {
        Harm.alter(
                copy("version-2.db", "games.db"), "UPDATE dailies SET status = 'X' WHERE day = " + LATE.toEpochDay());
        try (GameStore store = GameStore.open(folder)) {
            assertEquals(Optional.empty(), store.calendar().on(LATE, DailySize.BIG));
            assertEquals(1, store.takeNotices().size());
            assertEquals(1, store.calendar().streak(ON_THE_DAY));
        }
    }

    @Test
    void aBadFirstPageCostsNoGame() throws Exception {
        Harm.overwrite(copy("version-2.db", "games.db"), 0, new byte[Harm.PAGE]);
        try (GameStore store = GameStore.open(folder)) {
            assertEquals(1, store.takeNotices().size());
            assertGames(store);
        }
    }
}

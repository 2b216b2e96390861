package minesweeper.store.progress;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import minesweeper.engine.play.Status;
import minesweeper.store.Games;
import minesweeper.store.Harm;
import minesweeper.store.StoreException;
import minesweeper.store.TaskProgress;
import minesweeper.store.backup.Backup;
import minesweeper.store.database.GameStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DailyCalendarTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 3, 2);

    @TempDir
    Path folder;

    private static DailyAttempt attempt(int daysAgo, long attempt, Status status, boolean onTheDay) {
        return new DailyAttempt(TODAY.minusDays(daysAgo), attempt, status, 1500, 100, onTheDay, false);
    }

    private static DailyAttempt won(int daysAgo) {
        return attempt(daysAgo, 1, Status.CLEARED, true);
    }

    @Test
    void onlyTheFirstAttemptCountsAndOnlyItsFirstEnd() throws StoreException {
        try (GameStore store = GameStore.open(folder)) {
            store.enter(attempt(0, 1, Status.RUNNING, false));
            store.enter(attempt(0, 2, Status.CLEARED, true));
            assertEquals(
                    Status.RUNNING, store.calendar().on(TODAY).orElseThrow().status());
            store.enter(attempt(0, 1, Status.EXPLODED, true));
            store.enter(attempt(0, 1, Status.RUNNING, false));
            store.enter(attempt(0, 1, Status.CLEARED, true));
            assertEquals(
                    Optional.of(attempt(0, 1, Status.EXPLODED, true)),
                    store.calendar().on(TODAY));
        }
    }

    @Test
    void aStreakIsOfWinsOnTheDayAndLastsUntilTodayIsLost() {
        List<DailyAttempt> past = List.of(won(1), won(2), attempt(3, 1, Status.CLEARED, false), won(4));
        assertEquals(2, new DailyCalendar(past).streak(TODAY));
        assertEquals(4, new DailyCalendar(past).daysWon());
        assertEquals(0, new DailyCalendar(past).streak(TODAY.plusDays(1)));
        Map<Status, Integer> streaks = Map.of(Status.RUNNING, 2, Status.CLEARED, 3, Status.EXPLODED, 0);
        streaks.forEach((status, streak) -> {
            List<DailyAttempt> all = new ArrayList<>(past);
            all.add(attempt(0, 1, status, true));
            assertEquals(streak, new DailyCalendar(all).streak(TODAY), status.name());
        });
    }

    @Test
    void theCalendarIsInABackupAndIsSalvaged() throws Exception {
        Path backup = folder.resolve("backup.zip");
        try (GameStore store = GameStore.open(folder.resolve("old"))) {
            store.add(Games.won(1000));
            store.enter(won(1));
            Backup.write(store, Map.of(), backup, TaskProgress.NONE);
        }
        try (GameStore store = GameStore.open(folder.resolve("new"))) {
            store.enter(won(0));
            Backup.restore(store, backup, TaskProgress.NONE);
            assertEquals(2, store.calendar().streak(TODAY));
        }
        Harm.overwrite(folder.resolve("new/games.db"), 0, new byte[Harm.PAGE]);
        try (GameStore store = GameStore.open(folder.resolve("new"))) {
            assertEquals(2, store.calendar().streak(TODAY));
        }
    }
}

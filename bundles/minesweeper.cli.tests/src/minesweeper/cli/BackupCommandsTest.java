package minesweeper.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import minesweeper.engine.play.DailySize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Status;
import minesweeper.store.TaskProgress;
import minesweeper.store.backup.AutomaticBackups;
import minesweeper.store.database.GameStore;
import minesweeper.store.progress.DailyAttempt;
import minesweeper.teaching.lessons.Lesson;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupCommandsTest {
    private static final String TRAINED = "rating 683.58 1;sprint 4;trouble 1-2-2-1 0.58";

    private Workspace a;
    private Workspace b;
    private Path backup;

    @BeforeEach
    void makeComputers(@TempDir Path one, @TempDir Path other) throws IOException {
        a = new Workspace(one);
        b = new Workspace(other);
        backup = other.resolve("b.zip");
    }

    private static MemoryPreferences preferences(Workspace computer) {
        return new MemoryPreferences(computer.home);
    }

    @Test
    void aNewPlayerHasNoProgressAndAskingCreatesNothing() {
        Run.assertHas(
                "{lessons: [], sprint: 0, streak: 0, daysWon: 0}",
                a.run("progress", "--json").object());
        a.run("progress").printed("Lessons done: 0 of");
        assertFalse(Files.exists(a.home));
    }

    @Test
    void twoComputersAreMergedAndKeepTheirNames() throws Exception {
        a.played("2.000", Dealing.SAFE, "Ann", 1);
        preferences(a).write(Map.of("player", "Ann", "trainer.log", TRAINED));
        b.played("3.000", Dealing.SAFE, "Bob", 2);
        String lesson = Lesson.values()[0].id();
        preferences(b).write(Map.of("player", "Bob", "lessonsDone", lesson));
        try (GameStore store = GameStore.open(b.home)) {
            store.addProgress(List.of(new DailyAttempt(
                            LocalDate.now(), DailySize.BIG, 1, Instant.now(), Status.CLEARED, 9000, 100, true, false)
                    .asRecord()));
        }
        b.run("backup", backup).printed("1 game,");

        a.run("restore", backup).printed("Games added: 1");
        a.run("restore", backup).printed("Games added: 0");
        assertEquals(2, a.run("history", "--json").objects().size());
        Run.assertHas(
                "{lessons: ['" + lesson + "'], rating: 684, sprint: 4, streak: 1, daysWon: 1}",
                a.run("progress", "--json").object());
        assertEquals(Map.of("player", "Ann"), preferences(a).read());

        a.run("restore", "--preferences", backup).printed("settings-1.zip");
        assertEquals(Map.of("player", "Bob"), preferences(a).read());
    }

    @Test
    void aBackupReplacesAFileOnlyByForce() throws IOException {
        Files.writeString(backup, "precious");
        b.run("backup", backup).failed(1, "--force");
        assertEquals("precious", Files.readString(backup));
        b.run("backup", "--force", backup).printed("0 games");
        a.run("restore", backup).succeeded();
    }

    @Test
    void whatIsNoBackupIsRefusedByName() {
        preferences(a).write(Map.of("player", "Ann"));
        a.run("restore", "--preferences", a.board).failed(1, "board.txt");
        a.run("restore", backup).failed(1, "b.zip");
        assertEquals(Map.of("player", "Ann"), preferences(a).read());
    }

    @Test
    void aBackupNeverReplacesTheHistoryAndNamesAMissingFolder() throws Exception {
        a.played("2.000", Dealing.SAFE, "Ann", 1);
        a.run("backup", "--force", a.home.resolve("games.db")).failed(1, "holds your games");
        assertEquals(1, a.run("history", "--json").objects().size());
        Run run = a.run("backup", a.folder.resolve("nowhere/a.zip")).failed(1, "nowhere");
        assertFalse(run.err().contains("SQLITE"), run.err());
    }

    @Test
    void aBackupOfAnEmptiedHistoryHoldsWhatTheAutomaticBackupGivesBack() throws Exception {
        b.played("2.000", Dealing.SAFE, "Bob", 1);
        try (GameStore store = GameStore.open(b.home)) {
            AutomaticBackups.makeIfDue(store, Map.of(), Instant.now(), TaskProgress.NONE);
        }
        Files.write(b.home.resolve("games.db"), new byte[0]);
        b.run("backup", backup).failed(1, "games.db was empty, so your history is back to the backup");
        a.run("restore", backup).printed("Games added: 1");
    }
}

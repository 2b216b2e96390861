package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TrainerTest {
    private static final Pattern FIRST_SAFE = Pattern.compile("\"safe\":\\[\\[(\\d+),(\\d+)]");

    @RegisterExtension
    final Player player = new Player();

    @Test
    void answersAreJudgedAndOutliveAKillWithoutEnteringTheHistory() throws Exception {
        player.prefer("trainer.pattern", "1-2-1");
        Window window = player.open(Sample.BOARD);
        window.press("F7");
        String skipped = window.awaitTrace("drill", 0);
        window.press("F2");
        String position = window.awaitTrace("drill", 1);
        assertNotEquals(skipped, position);
        window.awaitGrid(grid -> grid.width() == 12);
        int[] safe = safeCell(position);
        window.awaitFollowThrough();
        window.click(safe[0], safe[1]);
        assertTrue(window.awaitTrace("answer", 0).startsWith("Right · 1-2-1"));
        window.awaitTrace("drill", 2);
        window.press("h");
        assertTrue(window.awaitTrace("answer", 1).startsWith("Answer · 1-2-1"));
        awaitAnswersStored(2);
        window.kill();

        window = player.open(Sample.BOARD);
        window.press("F7");
        assertTrue(window.awaitTrace("trainer", 0).startsWith("answers=2 "));
        safe = safeCell(window.awaitTrace("drill", 0));
        window.awaitFollowThrough();
        window.press(
                "Left ".repeat(11) + "Up ".repeat(7) + "Right ".repeat(safe[0]) + "Down ".repeat(safe[1]) + "space");
        assertTrue(window.awaitTrace("answer", 0).startsWith("Right · 1-2-1"));
        awaitAnswersStored(3);
        assertEquals(List.of(), player.history());
    }

    @Test
    void anOpenTrainerAddsTheAnswersOfARestoredBackupToItsOwn() throws Exception {
        Path backup = player.folder().resolve("backup.zip");
        Window first = openAndGiveUp();
        BackupDialogs.backUp(player.desktop(), backup);
        first.exit();

        player.setHome(player.folder().resolve("another-home"));
        Window second = openAndGiveUp();
        BackupDialogs.restore(player.desktop(), backup);
        assertTrue(second.awaitTrace("trainer", 1).startsWith("answers=2 "));
    }

    private Window openAndGiveUp() throws Exception {
        Window window = player.open(Sample.BOARD);
        window.press("F7");
        window.awaitTrace("drill", 0);
        window.press("h");
        window.awaitTrace("answer", 0);
        return window;
    }

    private int[] safeCell(String rows) throws Exception {
        Path file = Files.writeString(player.folder().resolve("drill.txt"), "12x8/20\n" + rows.replace('/', '\n'));
        Matcher cell = FIRST_SAFE.matcher(player.run("analyze", "--json", file.toString()));
        assertTrue(cell.find(), rows);
        return new int[] {Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2))};
    }

    private void awaitAnswersStored(int count) throws Exception {
        Wait.untilEquals(count, () -> {
            try (Connection database = DriverManager.getConnection(
                            "jdbc:sqlite:" + player.home().resolve("games.db"));
                    ResultSet rows = database.createStatement()
                            .executeQuery("SELECT count(*) FROM progress WHERE kind = 'trainer-answer'")) {
                rows.next();
                return rows.getInt(1);
            }
        });
    }
}

package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import minesweeper.e2e.driver.Outcome;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A backup of one computer, merged into another by script. */
class RestoreTest {
    @RegisterExtension
    final Player player = new Player();

    private Path backup;

    @BeforeEach
    void backUpWhatRelease110Stored(@TempDir Path folder) throws Exception {
        backup = folder.resolve("other.zip");
        Outcome.output(
                new ProcessBuilder("cp", "-R", "fixtures/1.1.0", player.home().toString()));
        player.run("backup", backup.toString());
        Files.move(player.home(), player.home().resolveSibling("other computer"));
    }

    @Test
    void anEmptyFolderGetsEverything() throws Exception {
        player.run("restore", backup.toString());
        assertEquals(3, player.history().size());
        assertTrue(player.run("progress", "--json").contains("\"rating\":684"));
        assertEquals("O'Neil 张三", player.preferences().getProperty("player"));
    }

    @Test
    void anOpenWindowTakesUpTheFormulasAndKeepsItsPlayer() throws Exception {
        Window window = player.open(Sample.BOARD);
        player.finish(window, () -> window.click(0, 0));
        player.run("restore", backup.toString());
        Wait.untilEquals(
                "formula1\tratio\tbbbv / zini", () -> player.preferences().getProperty("formulas", ""));
        window.exit();
        assertEquals(4, player.history().size());
        assertNull(player.preferences().getProperty("player"));
    }
}

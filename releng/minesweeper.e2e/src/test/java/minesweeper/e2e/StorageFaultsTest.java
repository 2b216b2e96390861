package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import minesweeper.e2e.driver.Outcome;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Row;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class StorageFaultsTest {
    private static final String RUBBISH = "This is not what the game wrote here.\n".repeat(200);

    @RegisterExtension
    final Player player = new Player();

    @BeforeEach
    void makeTheDataFolder() throws IOException {
        player.expectFault();
        Files.createDirectories(player.home());
    }

    @Test
    void onAFullDiskTheGameStartsPlaysAndSaysSoOnce() throws Exception {
        runOnSmallDisk("cat /dev/zero >\"$MINESWEEPER_HOME/filler\" 2>/dev/null");
        Window window = player.open(Sample.BOARD);
        playThroughOneNotice(window, "is full");
    }

    @Test
    void whenTheDiskFillsPlayGoesOnAndGamesAreStoredOnceThereIsRoom() throws Exception {
        runOnSmallDisk("true");
        Window window = player.open(Sample.BOARD);
        Sample.begin(window).click(0, 0);
        window.awaitTrace("stored", 0);
        // The disk is mounted for the game alone.
        Path filler = Path.of("/proc/" + window.pid() + "/root" + player.home(), "filler");
        Outcome.of(new ProcessBuilder("cp", "/dev/zero", filler.toString()));
        window.press("ctrl+r");
        Sample.win(Sample.begin(window));
        window.awaitTrace("notice", 0);

        Files.delete(filler);
        window.press("ctrl+r");
        Sample.begin(window).click(4, 2);
        window.awaitTrace("stored", 1);
        assertOneNotice(window, "is full");
    }

    @Test
    void inAReadOnlyFolderTheGameStartsPlaysAndSaysSoOnce() throws Exception {
        Window first = player.open(Sample.BOARD);
        Row stored = player.finish(first, () -> first.click(0, 0));
        first.exit();
        Outcome.output(new ProcessBuilder("chmod", "-R", "a-w", player.home().toString()));
        if (Files.isWritable(player.home())) {
            runBehind("setpriv", "--inh-caps=-dac_override", "--bounding-set=-dac_override");
        }

        Window second = player.launch();
        second.press("ctrl+r");
        second.awaitCellsLike("[?S ]+");
        playThroughOneNotice(second, "read-only");
        assertEquals(List.of(stored), player.history());
    }

    @Test
    void aDamagedDatabaseIsSetAsideAndAFreshOneTakesItsPlace() throws Exception {
        Files.writeString(player.home().resolve("games.db"), RUBBISH);
        playThroughOneNotice(player.open(Sample.BOARD), "games.db.damaged-1");
        assertEquals(RUBBISH, Files.readString(player.home().resolve("games.db.damaged-1")));
        assertEquals(List.of("won"), player.history().stream().map(Row::result).toList());
    }

    @Test
    void aDamagedLayoutIsSetAsideAndTheOpenGameComesBack() throws Exception {
        Sample.begin(player.open(Sample.BOARD)).exit();
        Path layout = Files.writeString(player.home().resolve("workspace/workbench.xmi"), RUBBISH);

        Window window = player.launch();
        Games.resume(window, Sample.BEGUN);
        window.press("ctrl+r");
        playThroughOneNotice(window, "workbench.xmi.damaged-1");
        assertEquals(RUBBISH, Files.readString(layout.resolveSibling("workbench.xmi.damaged-1")));
        assertNotEquals(RUBBISH, Files.readString(layout));
    }

    /** Wins the sample board and exits. The first move is a key, which a notice that took the focus would swallow. */
    private void playThroughOneNotice(Window window, String cause) throws Exception {
        window.awaitTrace("notice", 0);
        window.at(3, 0, "key space");
        window.awaitCells(Sample.BEGUN);
        Sample.win(window);
        assertOneNotice(window, cause);
    }

    private static void assertOneNotice(Window window, String cause) throws Exception {
        window.exit();
        List<String> notices = window.traces("notice");
        assertEquals(1, notices.size(), notices.toString());
        assertTrue(notices.get(0).contains(cause), notices.get(0));
    }

    /** Puts the data folder on a small disk in memory, in a mount namespace of the game's own. */
    private void runOnSmallDisk(String prepare) throws Exception {
        String script = "mount -t tmpfs -o size=8m small \"$MINESWEEPER_HOME\" || exit; " + prepare + "; exec \"$@\"";
        boolean root = System.getProperty("user.name").equals("root");
        runBehind("unshare", root ? "--mount" : "-rm", "sh", "-c", script, "sh");
    }

    /** Runs the game behind another command, or skips the test where the system refuses that command. */
    private void runBehind(String... wrapper) throws Exception {
        player.runWith(program -> program.command().addAll(0, List.of(wrapper)));
        ProcessBuilder trial = player.command("--version");
        Outcome outcome = Outcome.of(trial);
        assumeTrue(outcome.status() == 0, "This system does not allow " + wrapper[0] + ": " + outcome.err());
    }
}

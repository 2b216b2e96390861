package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import minesweeper.e2e.driver.Outcome;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Row;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class StorageFaultsTest {
    private static final String RUBBISH = "This is not what the game wrote here.\n".repeat(200);

    @RegisterExtension
    final Player player = new Player();

    private Optional<Process> diskKeeper = Optional.empty();

    @AfterEach
    void removeTheSmallDisk() {
        diskKeeper.ifPresent(Process::destroy);
    }

    @BeforeEach
    void makeTheDataFolder() throws IOException {
        player.expectFault();
        Files.createDirectories(player.home());
    }

    @Test
    void onAFullDiskTheGameStartsPlaysAndSaysSoOnce() throws Exception {
        fill(runOnSmallDisk().resolve("filler"));
        Window window = player.open(Sample.BOARD);
        playThroughOneNotice(window, "is full");
    }

    @Test
    void aGameThatMeetsAFullDiskIsStoredByItselfOnceThereIsRoomAndThenIsLikeAnyOther() throws Exception {
        Path filler = runOnSmallDisk().resolve("filler");
        Window window = player.open(Sample.BOARD);
        Row earlier = player.finish(window, () -> window.click(0, 0));
        // With one safe cell, the first click wins.
        player.play("7x5/34");
        fill(filler);
        window.click(0, 0);
        assertTrue(window.awaitTrace("notice", 0).contains("is full"));
        assertEquals(List.of(earlier), player.history());
        window.askToExit();
        window.press("Return");
        player.desktop().awaitFocus(Window.TITLE);

        Files.delete(filler);
        assertTrue(player.awaitStored(window, 1).ranked());
        window.awaitTrace("withdrawn", 0);
        assertEquals(window.traces("notice"), window.traces("withdrawn"));
        window.enterName("Ada");
        Wait.untilEquals(
                List.of("Ada"), () -> player.heroes().stream().map(Row::player).toList());

        deleteTheLatestGame(window);
        Wait.untilEquals(List.of(earlier), player::history);
        player.desktop().awaitFocus(Window.TITLE);
        window.exit();
        assertOneNotice(window, "is full");
        Window again = player.open(Sample.BOARD);
        Row later = player.finish(again, () -> again.click(0, 0));
        again.exit();
        assertEquals(List.of(earlier, later), player.history());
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
        window.awaitCellsLike("[?S ]+");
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
        if (cause.contains("damaged")) {
            window.exit();
        } else {
            window.exitLosingGames();
        }
        assertOneNotice(window, cause);
    }

    private static void assertOneNotice(Window window, String cause) throws Exception {
        List<String> notices = window.traces("notice");
        assertEquals(1, notices.size(), notices.toString());
        assertTrue(notices.get(0).contains(cause), notices.get(0));
    }

    private void deleteTheLatestGame(Window window) throws Exception {
        window.press("ctrl+y");
        window.awaitTrace("history", 0);
        player.desktop().awaitFocus(Window.TITLE);
        window.press("Down Up Delete");
        player.desktop().awaitFocus("Delete");
        window.press("shift+Tab space");
    }

    /**
     * Puts the data folder on a small disk in memory, and returns the test's way to it. The disk is in a mount namespace
     * that outlives the game, and that each run of the game enters.
     */
    private Path runOnSmallDisk() throws Exception {
        boolean root = System.getProperty("user.name").equals("root");
        String script = "mount -t tmpfs -o size=8m small \"$0\" && echo mounted && exec cat";
        Process keeper = new ProcessBuilder(
                        "unshare",
                        root ? "--mount" : "-rm",
                        "sh",
                        "-c",
                        script,
                        player.home().toString())
                .redirectErrorStream(true)
                .start();
        diskKeeper = Optional.of(keeper);
        String answer = keeper.inputReader().readLine();
        assumeTrue("mounted".equals(answer), "This system does not allow unshare: " + answer);
        runBehind("nsenter", "--target=" + keeper.pid(), root ? "-m" : "-mU", "--preserve-credentials");
        return Path.of("/proc/" + keeper.pid() + "/root" + player.home());
    }

    private static void fill(Path filler) throws Exception {
        Outcome.of(new ProcessBuilder("cp", "/dev/zero", filler.toString()));
    }

    /** Runs the game behind another command, or skips the test where the system refuses that command. */
    private void runBehind(String... wrapper) throws Exception {
        player.runWith(program -> program.command().addAll(0, List.of(wrapper)));
        ProcessBuilder trial = player.command("--version");
        Outcome outcome = Outcome.of(trial);
        assumeTrue(outcome.status() == 0, "This system does not allow " + wrapper[0] + ": " + outcome.err());
    }
}

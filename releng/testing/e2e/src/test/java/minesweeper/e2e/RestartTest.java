package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Row;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RestartTest {
    private static final String FLAGGED = "F10000 ?10111 ?112?? ?????Q";

    @RegisterExtension
    final Player player = new Player();

    private String unknownGame;

    @Test
    void afterAnExitEveryTabIsBackPausedAndTheGameStillRanks() throws Exception {
        Window first = playInThreeTabs();
        first.awaitSeconds(1);
        first.exit();

        Row game = findAllTabsAndWin();
        assertTrue(game.ranked(), game.toString());
        assertTrue(game.timeMs() >= 1000, game.toString());
    }

    @Test
    void afterAKillEveryTabIsBackPausedAndTheGameIsPractice() throws Exception {
        Window first = playInThreeTabs();
        first.awaitSeconds(first.seconds() + 2);
        long saved = savedBytes();
        Wait.until("the next save", this::savedBytes, bytes -> bytes != saved);
        first.kill();

        Row game = findAllTabsAndWin();
        assertTrue(game.practice() && !game.ranked(), game.toString());
        assertEquals(List.of(), player.heroes());
    }

    private Window playInThreeTabs() throws Exception {
        Window window = Sample.begin(player.open(Sample.BOARD));
        window.rightClick(0, 0);
        window.rightClick(5, 3);
        window.rightClick(5, 3);
        window.awaitCells(FLAGGED);
        player.open("3x2/1 *.. ...");
        player.finish(window, () -> window.click(0, 0));
        player.play("16x16/40", "--dealing", "no-guess");
        unknownGame = Games.begin(window);
        return window;
    }

    private Row findAllTabsAndWin() throws Exception {
        Window window = player.launch();
        window.awaitGrid(grid -> grid.width() == 16);
        window.awaitPause();
        window.switchBy("ctrl+Prior");
        window.awaitCells("X?? ???");
        window.switchBy("ctrl+Prior");
        Games.resume(window, FLAGGED);
        // There is no fourth tab, so the one before the first is the last.
        window.switchBy("ctrl+Prior");
        Games.resume(window, unknownGame);
        Row game = player.finish(window, () -> player.solver().win(window, 40));
        assertEquals(
                List.of("lost", "won"),
                player.history().stream().map(Row::result).toList());
        return game;
    }

    private long savedBytes() throws IOException {
        try (Stream<Path> tabs = Files.list(player.home().resolve("tabs"))) {
            return tabs.mapToLong(tab -> tab.toFile().length()).sum();
        }
    }
}

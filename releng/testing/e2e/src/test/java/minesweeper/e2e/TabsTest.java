package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Row;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TabsTest {
    @RegisterExtension
    final Player player = new Player();

    @Test
    void eachTabHasItsOwnGameAndClockAndAHiddenOnePauses() throws Exception {
        Window window = Sample.begin(player.open(Sample.BOARD));
        window.awaitSeconds(1);
        player.open("3x2/1 *.. ...");
        Wait.untilEquals(0, window::seconds);
        assertEquals("lost", player.finish(window, () -> window.click(0, 0)).result());

        window.switchBy("ctrl+Prior");
        window.awaitPause();
        window.awaitSeconds(1);
        window.press("p");
        window.awaitCells(Sample.BEGUN);
        player.finish(window, () -> Sample.win(window));
        window.switchBy("ctrl+Next");
        window.awaitCells("X?? ???");
        assertEquals(
                List.of("3x2/1", "6x4/3"),
                player.history().stream().map(Row::level).toList());
    }

    @Test
    void aClosedGameCanBeReopenedAndStillRanks() throws Exception {
        Window window = player.play("9x9/10", "--dealing", "no-guess");
        String position = Games.begin(window);
        window.press("ctrl+w");
        window.awaitCellsLike("[? ]+");
        window.press("ctrl+shift+t");
        Games.resume(window, position);
        assertTrue(player.finish(window, () -> player.solver().win(window, 10)).ranked());
    }

    @Test
    void anOpenDialogKeepsItsKeysAfterASecondLaunch() throws Exception {
        Window window = player.launch();
        window.press("ctrl+4");
        player.desktop().awaitFocus("Choose a Game");
        player.run("play", "--level", "30x16/99");
        window.awaitGrid(grid -> grid.width() == 30);
        player.desktop().awaitFocus("Choose a Game");
        player.desktop().type("5\t7\t3\n");
        window.awaitGrid(grid -> grid.width() == 7);
    }

    @Test
    void aSecondLaunchRaisesTheWindowAndOpensItsLevelThere() throws Exception {
        Window window = player.launch();
        String id = player.desktop().xdotool("getactivewindow");
        player.desktop().xdotool("windowminimize --sync " + id);
        player.play("30x16/99");
        assertEquals(id, player.desktop().xdotool("getactivewindow"));
        window.press("f");
        window.awaitCellsLike("[? ]*F[? ]*");
        window.switchBy("ctrl+Prior");
        window.awaitGrid(grid -> grid.width() == 9);
    }
}

package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import minesweeper.e2e.driver.Desktop;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Row;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** These tests let real time pass. They only ask for bounds that hold however slow the machine is. */
class ClockTest {
    private static final long IDLE_MS = 1200;

    @RegisterExtension
    static Player player = new Player();

    private Window window;

    @BeforeEach
    void openTheSampleBoard() throws Exception {
        window = player.open(Sample.BOARD);
    }

    @Test
    void theClockRunsFromTheFirstOpenedCellToTheLastMove() throws Exception {
        window.rightClick(0, 0);
        Thread.sleep(IDLE_MS);
        assertEquals(0, window.seconds());
        long start = nowMs();
        window.click(3, 0);
        window.awaitSeconds(1);
        int stored = window.traces("stored").size();
        window.click(4, 2);
        window.awaitCell(4, 2, "X");
        long longest = nowMs() - start;

        Thread.sleep(IDLE_MS);
        Row game = player.awaitStored(window, stored);
        assertTrue(game.timeMs() >= 1000 && game.timeMs() <= longest, game + " within " + longest);
        Wait.untilEquals((int) (game.timeMs() / 1000), window::seconds);
    }

    @Test
    void aPauseHidesTheBoardIsNotCountedAndItsEndingClickMakesNoMove() throws Exception {
        long start = nowMs();
        Sample.begin(window).press("p");
        window.awaitPause();
        Thread.sleep(IDLE_MS);
        window.click(0, 0);
        window.awaitCells(Sample.BEGUN);
        int stored = window.traces("stored").size();
        Sample.win(window);
        long longest = nowMs() - start - IDLE_MS;

        Row game = player.awaitStored(window, stored);
        assertEquals("won", game.result());
        assertTrue(game.timeMs() <= longest, game + " within " + longest);
    }

    @Test
    void minimisingTheWindowPauses() throws Exception {
        Sample.begin(window);
        Desktop desktop = player.desktop();
        String id = desktop.xdotool("getactivewindow");
        desktop.xdotool("windowminimize --sync " + id);
        desktop.xdotool("windowactivate --sync " + id);
        window.awaitPause();
        desktop.awaitFocus(Window.TITLE);
        window.press("p");
        window.awaitCells(Sample.BEGUN);
    }

    @Test
    void whenTheTimeLimitRunsOutTheGameIsLost() throws Exception {
        window.press("ctrl+4");
        player.desktop().awaitFocus("Choose a Game");
        player.desktop().type("2\t2\t1\t\t1\n");
        window.awaitCells("?? ??");
        player.desktop().awaitFocus(Window.TITLE);
        Row game = player.finish(window, () -> window.click(0, 0));
        assertEquals(List.of("lost", 1000L), List.of(game.result(), game.timeMs()));
        window.awaitCellsLike("1.*\\*.*");
    }

    private static long nowMs() {
        return System.nanoTime() / 1_000_000;
    }
}

package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import minesweeper.e2e.driver.Grid;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Row;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Ranked means unhelped, and the first click is safe. */
class FairPlayTest {
    private static final int SIDE = 5;

    @RegisterExtension
    static Player player = new Player();

    private Window window;
    private String position;

    @Test
    void aPauseAloneLeavesAGameRanked() throws Exception {
        begin();
        window.press("p");
        Games.resume(window, position);
        assertFalse(end().practice());
    }

    @Test
    void copyingThePositionOfARunningGameMakesPractice() throws Exception {
        begin();
        window.press("ctrl+c");
        assertTrue(end().practice());
    }

    @Test
    void copyingTheMinesOfARunningGameMakesPractice() throws Exception {
        begin();
        window.press("ctrl+shift+c");
        assertTrue(end().practice());
    }

    @Test
    void copyingThePositionInAPauseMakesPractice() throws Exception {
        begin();
        window.press("p ctrl+c");
        Games.resume(window, position);
        assertTrue(end().practice());
    }

    @Test
    void savingTheBoardInAPauseMakesPractice() throws Exception {
        begin();
        window.press("p ctrl+s");
        Games.saveAs(player, "Save", "board.txt");
        Games.resume(window, position);
        assertTrue(end().practice());
    }

    @Test
    void studyingAClosedGameAndReopeningItMakesPractice() throws Exception {
        player.open(Sample.BOARD);
        begin();
        window.switchBy("ctrl+c ctrl+w");
        window.press("ctrl+v");
        Wait.until("the position editor", window::cells, cells -> !cells.equals(Sample.COVERED));
        window.switchBy("ctrl+shift+t");
        Games.resume(window, position);
        assertTrue(end().practice());
    }

    @Test
    void undoingAFirstClickThatWaitsForItsMinesLeavesTheNextOneSafe() throws Exception {
        window = player.play("1000x1000/250000", "--dealing", "no-guess");
        window.rightClick(0, 0);
        window.at(3, 3, "mousedown 1 mouseup 1 key --delay 0 ctrl+z");
        window.rightClick(1, 0);
        window.awaitCell(1, 0, "F");
        window.awaitCell(0, 0, "F");
        window.awaitCell(3, 3, "\\?");
        // A no-guess deal starts with an opening, which mines laid for the first click would hardly give here.
        window.click(20, 12);
        window.awaitCell(21, 13, "\\d");
        window.awaitCell(20, 12, "0");
    }

    private void begin() throws Exception {
        window = player.play(SIDE + "x" + SIDE + "/15", "--dealing", "safe");
        position = window.open(0, 0);
    }

    /** Clicks every cell. */
    private Row end() throws Exception {
        Grid grid = window.grid();
        String clicks = IntStream.range(0, SIDE * SIDE)
                .mapToObj(cell -> grid.aim(cell % SIDE, cell / SIDE) + " mousedown 1 mouseup 1")
                .collect(Collectors.joining(" "));
        return player.finish(window, () -> player.desktop().xdotool(clicks));
    }
}

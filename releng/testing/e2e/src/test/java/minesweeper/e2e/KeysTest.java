package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Row;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class KeysTest {
    @RegisterExtension
    static Player player = new Player();

    private Window window;

    @BeforeEach
    void openTheSampleBoard() throws Exception {
        player.desktop().xdotool("mousemove 0 0");
        window = player.open(Sample.BOARD);
    }

    @Test
    void aGameIsFinishedAndAnotherBegunWithoutTheMouse() throws Exception {
        window.press("f Right Right space Left Down space");
        window.awaitCells("F10000 110111 0112?? 01????");
        Row game = player.finish(window, () -> window.press("Down Down Right f Up Right Right f"));
        assertEquals("won", game.result());
        window.press("F2 f");
        window.awaitCellsLike("[? ]*F[? ]*");
    }

    @Test
    void keysActOnTheCellUnderThePointer() throws Exception {
        // SWT asks where the pointer is when it gets to a move, so each key is awaited before the next move.
        window.at(3, 0, "key space");
        window.awaitCells(Sample.BEGUN);
        window.at(0, 0, "key f");
        window.awaitCell(0, 0, "F");
        window.at(1, 1, "key space");
        window.awaitCells("F10000 110111 0112?? 01????");
    }

    @Test
    void undoTakesBackTheLosingClickAndTheLossStaysInTheHistory() throws Exception {
        Row loss = player.finish(window, () -> Sample.begin(window).click(0, 0));
        window.press("ctrl+z");
        window.awaitCells(Sample.BEGUN);
        Row win = player.finish(window, () -> Sample.win(window));
        assertTrue(player.history().containsAll(List.of(loss, win)));
        assertEquals(List.of("lost", "won"), List.of(loss.result(), win.result()));
    }

    @Test
    void retryLaysTheMinesWhereTheyWere() throws Exception {
        window = player.play("8x8/20", "--seed", "5");
        window.click(4, 4);
        String begun = window.awaitCellsLike(".*[1-8].*");
        window.press("ctrl+r");
        window.awaitCellsLike("[?S ]+");
        String dealt = player.run("generate", "--level", "8x8/20", "--seed", "5", "--first", "4,4");
        String mines = String.join(" ", dealt.lines().skip(1).toList()).strip();
        window.click(4, 4);
        window.awaitCells(begun);
        int mine = mines.replace(" ", "").indexOf('*');
        player.finish(window, () -> window.click(mine % 8, mine / 8));
        Wait.untilEquals(mines, () -> window.cells().replaceAll("[\\d?S]", ".").replace('X', '*'));
    }

    @Test
    void aCopiedBoardIsPastedAsTheSameBoard() throws Exception {
        Sample.begin(window).switchBy("ctrl+shift+c ctrl+v");
        window.awaitCells("???S?? ?????? ?????? ??????");
        assertEquals(
                "won",
                player.finish(window, () -> Sample.win(Sample.begin(window))).result());
    }

    @Test
    void inFlagModeTheLeftButtonFlagsAndChords() throws Exception {
        Sample.begin(window).press("m");
        window.click(0, 0);
        window.click(1, 1);
        window.press("m");
        window.click(5, 2);
        window.awaitCells("F10000 110111 0112?1 01????");
    }

    @Test
    void inFlagModeALongPressOpensAndCountsAsOneLeftClick() throws Exception {
        Sample.begin(window).press("m");
        window.click(0, 0);
        window.at(5, 2, "mousedown 1");
        window.awaitCells("F10000 ?10111 ?112?1 ??????");
        window.at(5, 2, "mouseup 1");
        Row game = player.finish(window, () -> window.at(4, 2, "mousedown 1"));
        window.at(4, 2, "mouseup 1");
        window.press("m");
        assertEquals(List.of("lost", 3, 1), List.of(game.result(), game.left(), game.right()));
    }
}

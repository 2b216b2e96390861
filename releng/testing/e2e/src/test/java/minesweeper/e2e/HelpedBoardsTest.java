package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Row;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Help belongs to the board, and not to the tab. */
class HelpedBoardsTest {
    /** Its board is Beginner. */
    private static final String MONDAY = "2025-03-03";

    @RegisterExtension
    final Player player = new Player();

    private Window window;
    private String position;

    @Test
    void aPositionHelpsAGameThatNewGameHasParked() throws Exception {
        begin();
        window.press("F2");
        window.awaitCell(4, 4, "\\?");
        studyAndClose();
        window.press("ctrl+z");
        assertTrue(win().practice());
    }

    @Test
    void aPositionHelpsAClosedGameAcrossARestart() throws Exception {
        begin();
        window.switchBy("ctrl+w");
        studyAndClose();
        window.exit();
        window = player.launch();
        // The position was closed last.
        window.switchBy("ctrl+shift+t");
        window.switchBy("ctrl+shift+t");
        assertTrue(win().practice());
    }

    @Test
    void aDailyBoardThatWasCopiedAndClosedIsHelpedWhenItIsOpenedAgain() throws Exception {
        window = player.launch("play", "--daily", MONDAY);
        window.awaitTrace("daily", 0);
        window.switchBy("ctrl+shift+c ctrl+w");
        player.launch("play", "--daily", MONDAY);
        Wait.untilEquals(
                "You have seen this board before, so this try counts as helped.", () -> window.awaitTrace("daily", 0));
    }

    private void begin() throws Exception {
        // On a board that the first click clears, there would be nothing to help.
        window = player.play("9x9/20", "--dealing", "no-guess");
        position = window.open(4, 4);
    }

    /** The position comes from outside, as a screenshot does. */
    private void studyAndClose() throws Exception {
        Path file = Files.writeString(player.folder().resolve("seen.txt"), "9x9/20\n" + position.replace(' ', '\n'));
        player.launch("play", file.toString());
        window.awaitCell(4, 4, "[^?]");
        window.switchBy("ctrl+w");
    }

    private Row win() throws Exception {
        Games.resume(window, position);
        Row game = player.finish(window, () -> player.solver().win(window, 20));
        assertEquals("won", game.result());
        return game;
    }
}

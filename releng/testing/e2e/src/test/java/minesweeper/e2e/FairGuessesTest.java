package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Row;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class FairGuessesTest {
    @RegisterExtension
    final Player player = new Player();

    @Test
    void aForcedGuessIsForgivenAndANeedlessOnePunished() throws Exception {
        Window window = player.play("9x9/10", "--seed", "7", "--guesses", "strict");
        window.open(4, 1);
        // The seed has dealt a mine here.
        window.click(3, 2);
        assertEquals("Guess forgiven: no cell was certain to be safe.", window.awaitTrace("judged", 0));
        window.awaitCell(3, 2, "1");

        window.click(0, 8);
        window.awaitCell(3, 6, "1");
        Row game = player.finish(window, () -> window.click(8, 8));
        assertEquals("Guess punished: another cell was certain to be safe.", window.awaitTrace("judged", 2));
        window.awaitCell(8, 8, "X");
        assertEquals("lost safe", game.result() + " " + game.dealing());
        assertTrue(player.run("history", "--json").contains("\"guesses\":\"strict\""));
    }
}

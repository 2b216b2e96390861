package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class UnwritableStartTest {
    @RegisterExtension
    final Player player = new Player();

    @Test
    void theLaunchersNoticeEndsWithItsFaultAndGamesAreKeptAgain() throws Exception {
        player.expectFault();
        Path obstacle = Files.createFile(Files.createDirectories(player.home()).resolve("workspace"));
        Window window = player.open(Sample.BOARD);
        String notice = window.awaitTrace("notice", 0);

        Files.delete(obstacle);
        assertEquals(notice, window.awaitTrace("withdrawn", 0));
        assertTrue(window.awaitTrace("notice", 1).contains("Restart the game"));
        assertEquals(
                "lost",
                player.finish(window, () -> Sample.begin(window).click(0, 0)).result());
    }
}

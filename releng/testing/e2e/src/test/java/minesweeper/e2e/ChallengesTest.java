package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.util.List;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Row;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Daily boards, board codes and races. */
class ChallengesTest {
    /** Its board is Beginner. */
    private static final String MONDAY = "2025-03-03";

    @RegisterExtension
    final Player player = new Player();

    @Test
    void aDailyBoardIsWonAndIsInTheCalendarAfterARestart() throws Exception {
        Window first = player.launch("play", "--daily", MONDAY);
        first.awaitGrid(grid -> grid.width() == 9);
        assertEquals("No guessing needed. Your first try goes in the calendar.", first.awaitTrace("daily", 0));
        first.click(8, 8);
        Row game = player.finish(first, () -> player.solver().win(first, 10));
        assertEquals(List.of("won", false), List.of(game.result(), game.ranked()));
        first.exit();

        Window second = player.launch();
        second.press("ctrl+r");
        Wait.until(
                "a second attempt",
                () -> second.awaitTrace("daily", 0),
                note -> note.endsWith("this one is practice."));
        // The calendar is beside the board, turned to its day.
        Wait.untilEquals(
                MONDAY + " | Small board: Easy 8×8 | Big board: Won in " + game.timeMs() / 1000
                        + " s · played on another day",
                () -> second.awaitTrace("calendar", 0));
        second.press("ctrl+shift+d Right");
        Wait.until("the next day", () -> second.awaitTrace("calendar", 0), day -> day.startsWith("2025-03-04"));
        second.press("Tab space");
        second.awaitGrid(grid -> grid.width() == 8);
    }

    @Test
    void aCodeGivesItsBoardAndAReplayOfThatWaitsCoveredAndIsRaced() throws Exception {
        // The rows *.*.*. and *.*.*., begun in the second column.
        Window window = player.launch("play", "https://example.org/?b=62&m=lag&s=1,0");
        window.awaitGrid(grid -> grid.width() == 6);
        List<int[]> rest =
                List.of(new int[] {1, 1}, new int[] {3, 0}, new int[] {3, 1}, new int[] {5, 0}, new int[] {5, 1});
        Row rival = player.finish(window, () -> {
            window.click(1, 0);
            for (int[] cell : rest) {
                window.click(cell[0], cell[1]);
            }
        });
        String replay = player.folder().resolve("rival.evf").toString();
        player.run("export", String.valueOf(rival.id()), replay);

        player.launch("play", replay);
        window.awaitCells("?????? ??????");
        window.switchBy("shift+r");
        window.awaitTrace("race", 0);
        window.click(0, 1);
        window.awaitCells("?4???? ??????");
        Row race = player.finish(window, () -> {
            for (int[] cell : rest) {
                window.click(cell[0], cell[1]);
            }
        });
        long lead = rival.timeMs() - race.timeMs();
        String verdict = "You were " + BigDecimal.valueOf(Math.abs(lead), 3) + (lead > 0 ? " s faster!" : " s slower.");
        Wait.untilEquals(lead == 0 ? "Neck and neck" : verdict, () -> window.awaitTrace("race", 0));
        assertTrue(race.practice());
    }
}

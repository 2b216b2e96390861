package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import minesweeper.e2e.driver.Outcome;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Row;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A data folder that version 1.1.0 wrote must open whole in every later one. */
class SecondReleaseDataTest {
    private static final String RACED =
            "01?10001? 01110001? 00000001? 11100001? ??111112? ????????? ????????? ????????? ?????????";

    @RegisterExtension
    final Player player = new Player();

    @BeforeEach
    void copyTheFolder() throws Exception {
        Outcome.output(
                new ProcessBuilder("cp", "-R", "fixtures/1.1.0", player.home().toString()));
    }

    @Test
    void itsGamesAndRecordsAreThere() throws Exception {
        List<Row> games = player.history();
        assertEquals(3, games.size());
        assertEquals(
                List.of(1841L),
                games.stream().filter(Row::ranked).map(Row::timeMs).toList());
        assertTrue(player.run("history", "--json").contains("\"practiceReasons\":[\"daily\"]"));
        assertTrue(player.run("heroes", "--guesses", "fair").contains("O'Neil 张三"));
        player.run("export", "3", "imported.evf");
    }

    @Test
    void itsCountersRaceScreenshotTrainerAndLessonsAreThere() throws Exception {
        Window window = player.launch();
        Wait.until(
                "the counters",
                () -> window.traces("counters"),
                all -> all.contains("3BV 24, Fewest clicks 18, ratio 1.263"));

        window.switchBy("ctrl+Next");
        Games.resume(window, RACED);
        window.awaitTrace("race", 0);

        window.switchBy("ctrl+Next");
        window.press("o");
        window.awaitCells(RACED);
        Wait.untilEquals("010", window::minesLeft);

        window.switchBy("ctrl+Next");
        window.press("space");
        window.awaitTrace("drill", 0);
        assertEquals("answers=1 rating=684", window.awaitTrace("trainer", 0));
        window.switchBy("ctrl+Next");
        window.awaitTrace("stage", 0);
        window.exit();
    }
}

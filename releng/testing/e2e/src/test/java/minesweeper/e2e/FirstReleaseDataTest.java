package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import minesweeper.e2e.driver.Grid;
import minesweeper.e2e.driver.Outcome;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Row;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A data folder that version 1.0.0 wrote must open whole in every later one. */
class FirstReleaseDataTest {
    private static final String HERO = "O'Neil 张三";
    private static final String LOST = "*10000 ?10111 ?112X? ??*???";
    private static final String UNDER_WAY =
            "00000001? 01110001? 02?20012? 13?2002?? ?211002?? ?100001?? ?110001?? ??11111?? ?????????";

    @RegisterExtension
    final Player player = new Player();

    @BeforeEach
    void copyTheFolder() throws Exception {
        Outcome.output(
                new ProcessBuilder("cp", "-R", "fixtures/1.0.0", player.home().toString()));
    }

    @Test
    void itsGamesRecordsAndRecordingsAreThere() throws Exception {
        assertEquals(
                List.of(
                        new Row(1, "2026-12-25T15:55:04Z", 6, 4, 3, "given", "lost", 575, false, true, "", 0, 2, 0),
                        new Row(
                                2,
                                "2026-12-25T15:55:37Z",
                                9,
                                9,
                                10,
                                "no-guess",
                                "won",
                                16367,
                                true,
                                false,
                                HERO,
                                0,
                                25,
                                0)),
                player.history());
        assertEquals(List.of(HERO), player.heroes().stream().map(Row::player).toList());
        player.run("export", "2", "win.evf");
        assertTrue(player.run("stats", "--json", "win.evf").contains("\"timeMs\":16367,"));
    }

    @Test
    void itsTabsLayoutAndPreferencesAreThere() throws Exception {
        Window window = player.launch();
        Grid right = window.awaitGrid(grid -> grid.width() == 6);
        Games.resume(window, "F10000 ?10111 ?112?? ?????Q");
        assertTrue(window.seconds() >= 2);
        // Flag mode is on.
        window.click(4, 2);
        window.awaitCell(4, 2, "F");
        window.press("m");

        window.press("ctrl+Prior");
        Grid left = window.awaitGrid(grid -> grid.width() == 9);
        assertTrue(left.left() + left.width() * left.cell() < right.left(), left + " beside " + right);
        Games.resume(window, UNDER_WAY);
        window.switchBy("ctrl+Prior");
        window.awaitCell(4, 2, "X");
        // Only a replay steps back.
        window.press("comma");
        window.awaitCell(0, 0, "\\?");
        window.switchBy("ctrl+Prior");
        Wait.untilEquals(LOST, () -> window.cells().replace('S', '?'));

        Games.startOwnLevel(window, 7, 5);
        assertEquals(HERO, player.finish(window, () -> window.click(0, 0)).player());
        assertTrue(player.preferences().getProperty("levels").endsWith("R&D 张三"));
    }
}

package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import minesweeper.e2e.driver.Grid;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Row;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The window of a speed player. */
class BoardOnlyTest {
    private static final int GAMES = 30;
    private static final int LAST = 5;

    @RegisterExtension
    final Player player = new Player();

    private String windowGeometry() throws Exception {
        return player.desktop()
                .xdotool("getactivewindow getwindowgeometry --shell")
                .replace('\n', ' ');
    }

    private void awaitWindowWidth(int width) throws Exception {
        Wait.until("a width of " + width, this::windowGeometry, geometry -> geometry.contains("WIDTH=" + width + " "));
    }

    /** Plays a row with one mine, which the first click opens up to, and loses every third. Returns the number of clicks. */
    private static int play(Window window, int game) throws Exception {
        int moves = window.traces("position").size();
        Grid grid = window.grid();
        // With no rest between them. Each game has its own pixel, since the history takes identical ones for one.
        String pixel = " mousemove_relative " + game % 6 * 2 + " " + game / 6 * 2;
        window.at(LAST, 0, "click --delay 0 2 " + grid.aim(0, 0) + pixel + " click --delay 0 1");
        String row = Wait.until(
                        "the first click",
                        () -> window.traces("position"),
                        all -> all.size() > moves && all.get(all.size() - 1).contains("1"))
                .stream()
                .reduce((earlier, later) -> later)
                .orElseThrow();
        int mine = row.indexOf('1') + 1;
        if (mine == LAST) {
            return 1;
        }
        window.click(game % 3 == 2 ? mine : LAST, 0);
        return 2;
    }

    @Test
    void thirtyGamesInARowMoveNothingAndLoseNoClick() throws Exception {
        player.prefer("counters", "true");
        player.prefer("nextGameClick", "middle");
        Window window = player.play("6x1/1", "--board-only", "--cell", "30");
        window.awaitTrace("counters", 0);
        player.desktop().awaitFocus(Window.TITLE);
        String geometry = windowGeometry();
        int boards = window.traces("board").size();
        List<Integer> clicks = new ArrayList<>();
        for (int game = 0; game < GAMES; game++) {
            clicks.add(play(window, game));
            window.awaitTrace("stored", game);
            if (game == 0) {
                window.enterName("r p");
            }
            assertEquals(geometry, windowGeometry(), "The window after game " + game);
        }
        assertEquals(boards, window.traces("board").size(), "The cells have moved");
        assertEquals(30, window.grid().cell());

        List<Row> history = player.history();
        assertEquals(clicks, history.stream().map(Row::left).toList());
        assertEquals(
                List.of("r p"), history.stream().map(Row::player).distinct().toList());
        assertEquals(1, window.traces("prompt").size());
        long wins = history.stream().filter(game -> game.result().equals("won")).count();
        assertTrue(window.awaitTrace("rank", (int) wins - 1).contains(" of " + wins + " by time"));
    }

    @Test
    void theWindowHugsEachLevelIsRememberedAndGetsItsSizeBack() throws Exception {
        Window first = player.play("30x16/99");
        String whole = windowGeometry();
        first.press("F12");
        awaitWindowWidth(30 * 24 + 16);
        first.press("ctrl+shift+m ctrl+1");
        awaitWindowWidth(9 * 24 + 16);
        player.desktop().awaitFocus(Window.TITLE);
        String hugging = windowGeometry();
        first.exit();

        Window second = player.launch();
        Wait.untilEquals(
                hugging.replaceFirst("WINDOW=\\d+", ""), () -> windowGeometry().replaceFirst("WINDOW=\\d+", ""));
        second.awaitCellsLike("[? ]+");
        // Closing a board brings back the one that was hidden beside it.
        second.rightClick(0, 0);
        second.press("ctrl+backslash");
        player.desktop().awaitFocus(Window.TITLE);
        second.awaitCell(0, 0, "\\?");
        second.press("ctrl+w");
        second.awaitCell(0, 0, "F");
        second.press("ctrl+b");
        Wait.untilEquals(
                whole.replaceFirst(".*WIDTH", ""), () -> windowGeometry().replaceFirst(".*WIDTH", ""));
    }

    @Test
    void withOnlyTheBoardARecordTakesNoKeyTheCountersKeepSecretsAndUndoBringsBackAStrayNewGame() throws Exception {
        player.prefer("counters", "true");
        Window window = player.play("2x1/1", "--board-only");
        player.finish(window, () -> window.click(0, 0));
        window.awaitTrace("prompt", 0);
        Wait.until(
                "every counter",
                () -> window.traces("counters"),
                all -> all.get(all.size() - 1).contains("3BV 1/1"));
        window.switchBy("r");
        assertEquals("", player.history().get(0).player());

        player.play("30x16/200");
        String position = Games.begin(window);
        window.press("ctrl+1");
        window.awaitGrid(grid -> grid.width() == 9);
        window.press("ctrl+z");
        window.awaitGrid(grid -> grid.width() == 30);
        String counters = Wait.until(
                "the paused game's counters",
                () -> window.awaitTrace("counters", 0),
                rows -> rows.contains("Left 1") && !rows.contains("1/1"));
        assertFalse(counters.contains("3BV"), counters);
        Games.resume(window, position);
    }

    @Test
    void inASmallWindowEverythingElseGivesWayBeforeTheBoard() throws Exception {
        Window window = player.play("9x9/10", "--cell", "20");
        player.desktop().xdotool("getactivewindow windowsize 241 400");
        awaitWindowWidth(241);
        window.awaitGrid(grid -> grid.left() < 200 && grid.cell() == 20);
        window.awaitCellsLike("[? ]+");
        player.desktop().xdotool("getactivewindow windowsize 640 340");
        window.press("ctrl+3");
        window.awaitGrid(grid -> grid.width() == 30 && grid.cell() < 16);
        window.awaitCellsLike("[? ]+");
    }
}

package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import minesweeper.e2e.driver.Grid;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Row;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class FirstMinuteTest {
    @RegisterExtension
    final Player player = new Player();

    @Test
    void theWaysInAreOfferedOnceBesideABoardThatCanBePlayed() throws Exception {
        Window first = player.launch();
        first.awaitTrace("welcome speed", 0);
        first.rightClick(0, 0);
        first.awaitCell(0, 0, "F");
        first.clickTraced("welcome speed", 0);
        first.awaitTrace("counters", 0);
        first.exit();
        assertEquals(
                List.of("true", "false", "false", "false"),
                Stream.of("boardOnly", "questionMarks", "winByFlags", "takeBack")
                        .map(player.preferences()::getProperty)
                        .toList());

        Window second = player.launch();
        // Help > Ways to Play, which is the last but one.
        second.press("alt+h Up Up Return");
        player.desktop().awaitFocus("Ways to Play");
        second.clickTraced("way classic", 0);
        Wait.until("the classic preferences", player::preferences, left -> !left.containsKey("boardOnly"));
        assertTrue(Stream.of("counters", "takeBack").noneMatch(player.preferences()::containsKey));
        assertEquals(List.of(), second.traces("welcome"));
    }

    @Test
    void theButtonsAfterAGameLeadOnAndMoveNoCell() throws Exception {
        Window window = player.open("4x1/1 .*..");
        window.open(0, 0);
        int boards = window.traces("board").size();
        window.click(1, 0);
        takeStep(window, "undo", 0);
        window.awaitCells("1???");

        int shown = window.traces("step minesweeper.retry").size();
        int undos = window.traces("step minesweeper.undo").size();
        window.click(3, 0);
        takeStep(window, "retry", shown);
        window.awaitCells("S???");
        assertEquals(undos, window.traces("step minesweeper.undo").size(), "A win offers no undo");
        assertEquals(boards, window.traces("board").size(), "The cells have moved");
    }

    @Test
    void theWelcomeGoesAtTheFirstClickAndMovesNoCell() throws Exception {
        Window window = player.launch();
        window.awaitTrace("welcome classic", 0);
        Grid grid = window.grid();
        window.click(4, 4);
        Wait.until("the welcome to go", () -> window.traces("welcome"), lines -> lines.contains("gone"));
        window.press("m");
        assertTrue(window.awaitTrace("signs", 0).startsWith("Flag mode"));
        assertEquals(grid, window.grid());
    }

    @Test
    void aNameIsJustTypedAtTheFirstRecordWhateverTheHandsStillDo() throws Exception {
        player.prefer("nextGameClick", "any");
        Window window = player.play("2x1/1");
        // The second click is on its way when the first one wins.
        window.at(0, 0, "click --repeat 2 --delay 100 1");
        window.awaitTrace("typing", 0);
        player.desktop().awaitRest();
        player.desktop().type("Tom\n");
        Wait.untilEquals("Tom", () -> player.preferences().getProperty("player", ""));
        window.awaitCells("1F");
        assertEquals(List.of("Tom"), player.heroes().stream().map(Row::player).toList());
        assertEquals(List.of(), window.traces("signs"), "A letter has fired a command");
    }

    @Test
    void theKeyThatWonIsNoPartOfTheNameAndNewGameActsAtOnce() throws Exception {
        Window window = player.play("2x1/1");
        window.at(0, 0, "keydown space");
        window.awaitTrace("prompt", 0);
        window.awaitFollowThrough();
        window.press("m");
        assertEquals(List.of(), window.traces("typing"));
        player.desktop().xdotool("keyup space");
        window.awaitTrace("typing", 0);
        window.press("A l F2");
        window.awaitCells("??");
        window.press("f");
        window.awaitCells("F?");
        assertEquals("Al", player.history().get(0).player());
        assertEquals(List.of(), window.traces("signs"), "A letter has fired a command");
    }

    private static void takeStep(Window window, String command, int shownBefore) throws Exception {
        window.awaitTrace("step minesweeper." + command, shownBefore);
        window.awaitFollowThrough();
        window.clickTraced("step minesweeper." + command, shownBefore);
    }
}

package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import minesweeper.e2e.driver.Player;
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
        // Help > Ways to Play > Classic, which is the last but one.
        second.press("alt+h Down Right Up Up Return");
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
        window.clickTraced("step minesweeper.undo", 0);
        window.awaitCells("1???");

        int shown = window.traces("step minesweeper.retry").size();
        int undos = window.traces("step minesweeper.undo").size();
        window.click(3, 0);
        window.clickTraced("step minesweeper.retry", shown);
        window.awaitCells("S???");
        assertEquals(undos, window.traces("step minesweeper.undo").size(), "A win offers no undo");
        assertEquals(boards, window.traces("board").size(), "The cells have moved");
    }
}

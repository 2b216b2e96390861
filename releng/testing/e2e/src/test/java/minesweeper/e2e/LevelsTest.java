package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import minesweeper.e2e.driver.Desktop;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Row;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LevelsTest {
    private static final String NAME = "R&D 张三";

    @RegisterExtension
    final Player player = new Player();

    @Test
    void aLevelMadeInThePreferencesIsPlayedAndItsRecordOutlivesARestart() throws Exception {
        Window first = Sample.begin(player.open(Sample.BOARD));
        addLevel(NAME + "\t\t5\t7\t0");
        Games.resume(first, Sample.BEGUN);
        assertEquals("lost", player.finish(first, () -> first.click(0, 0)).result());

        Games.startOwnLevel(first, 7, 5);
        Row win = player.finish(first, () -> first.click(3, 2));
        first.enterName("O'Neil 张三");
        first.exit();

        Window second = player.launch();
        List<Row> heroes = player.heroes();
        assertEquals(1, heroes.size(), heroes.toString());
        Row hero = heroes.get(0);
        assertEquals(
                List.of("7x5/0", 1, "O'Neil 张三", win.timeMs()),
                List.of(hero.level(), hero.rank(), hero.player(), hero.timeMs()));
        assertTrue(player.preferences().getProperty("levels").contains("\t" + NAME + "\n"));

        second.press("F2");
        second.awaitCellsLike("[? ]+");
        assertEquals(
                "O'Neil 张三", player.finish(second, () -> second.click(0, 0)).player());
    }

    @Test
    void theCustomDialogRefusesAHugeBoardAndRemembersTheLastOne() throws Exception {
        Desktop desktop = player.desktop();
        Window first = player.launch();
        askForCustomBoard("10000\t10000\t100000\n");
        // The dialog is still there, and takes the largest size.
        first.press("alt+h");
        desktop.type("1000\t1000\t1\n");
        first.awaitGrid(grid -> grid.width() == 1000 && grid.height() == 1000);
        desktop.awaitFocus(Window.TITLE);
        first.awaitCell(2, 2, "\\?");
        first.rightClick(2, 2);
        first.awaitCell(2, 2, "F");

        askForCustomBoard("13\t21\t50\n");
        first.awaitGrid(grid -> grid.width() == 21);
        desktop.awaitFocus(Window.TITLE);
        first.switchBy("ctrl+1");
        first.exit();

        Window second = player.launch();
        assertEquals(9, second.grid().width());
        askForCustomBoard("\n");
        second.awaitGrid(grid -> grid.width() == 21 && grid.height() == 13);
        Wait.untilEquals("050", second::minesLeft);
    }

    @Test
    void aRangeOf3bvHoldsForEachNewGameAndAfterARestart() throws Exception {
        // A row has a 3BV of 1 only with its mine at an end, so a click on the other end wins.
        Window first = player.launch("play", "--level", "7x1/1", "--bbbv", "1-1", "--cell", "40");
        first.awaitGrid(grid -> grid.width() == 7);
        player.finish(first, () -> first.click(0, 0));
        first.press("F2");
        first.awaitCells("???????");
        first.exit();

        Window second = player.launch();
        second.awaitGrid(grid -> grid.width() == 7);
        player.finish(second, () -> second.click(6, 0));
        assertEquals("40", player.preferences().getProperty("cellSize"));
        List<String> games = player.run("history", "--json").lines().toList();
        assertEquals(2, games.size());
        games.forEach(game -> assertTrue(game.contains("\"bbbv\":1,") && game.contains("[\"chosen-bbbv\"]"), game));

        int tabs = player.home().resolve("tabs").toFile().list().length;
        player.run("play", "--cell", "fit", "--board-only");
        Wait.untilEquals("true", () -> player.preferences().getProperty("boardOnly", ""));
        assertNull(player.preferences().getProperty("cellSize"));
        assertEquals(tabs, player.home().resolve("tabs").toFile().list().length);
    }

    private void askForCustomBoard(String typed) throws Exception {
        player.desktop().press("ctrl+4");
        player.desktop().awaitFocus("Choose a Game");
        player.desktop().type(typed);
    }

    private void addLevel(String fields) throws Exception {
        Desktop desktop = player.desktop();
        desktop.press("ctrl+comma");
        desktop.awaitFocus("Preferences");
        desktop.press("Down");
        desktop.awaitRest();
        desktop.press("alt+l");
        desktop.awaitFocus("Add Level");
        desktop.type(fields + "\n");
        desktop.awaitFocus("Preferences");
        desktop.press("alt+a");
        Wait.until(
                "the saved level", () -> player.preferences().getProperty("levels", ""), levels -> !levels.isEmpty());
        desktop.press("Escape");
        desktop.awaitFocus(Window.TITLE);
    }
}

package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Row;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class StudyTest {
    @RegisterExtension
    final Player player = new Player();

    @Test
    void anEvilExpertBoardIsWonByCertainMovesAloneAndHasItsOwnHeroBoard() throws Exception {
        Window window = player.play("30x16/99", "--grade", "evil");
        Games.begin(window);
        Row game = player.finish(window, () -> player.solver().win(window, 99));
        assertEquals(List.of("won", "no-guess", true), List.of(game.result(), game.dealing(), game.ranked()));
        assertTrue(player.run("history", "--json").contains("\"grade\":\"evil\""));
        assertEquals(List.of(), player.heroes());
        assertEquals(
                1, player.run("heroes", "--grade", "evil", "--json").lines().count());
    }

    @Test
    void aHintMakesTheGamePractice() throws Exception {
        Window window = player.play("9x9/10", "--dealing", "no-guess");
        String position = Games.begin(window);
        window.press("h");
        Wait.until("the hint", window::cells, cells -> !cells.equals(position));
        Row game = player.finish(window, () -> player.solver().win(window, 10, position));
        assertEquals(List.of("won", true, false), List.of(game.result(), game.practice(), game.ranked()));
    }

    @Test
    void aLostGameIsExportedWatchedAndPlayedOnFromBeforeTheMistake() throws Exception {
        Window window = Sample.begin(player.open(Sample.BOARD));
        Row loss = player.finish(window, () -> window.click(4, 2));
        String replay = player.folder().resolve("lost.evf").toString();
        player.run("export", String.valueOf(loss.id()), replay);
        window.press("F2");
        window.awaitCells(Sample.COVERED);

        player.launch("play", replay);
        window.awaitCells(Sample.COVERED);
        window.press("space");
        window.awaitCell(4, 2, "X");
        window.press("comma");
        window.awaitCell(0, 0, "\\?");
        window.switchBy("ctrl+Return");
        window.awaitCells(Sample.BEGUN);
        Row game = player.finish(window, () -> Sample.win(window));
        assertEquals(List.of("won", true), List.of(game.result(), game.practice()));
    }

    @Test
    void aHalfPlayedGameIsSavedAndOpenedWithAFreshDataFolder() throws Exception {
        String position = "F10000 ?10111 ?112?? ??????";
        Window first = Sample.begin(player.open(Sample.BOARD));
        first.rightClick(0, 0);
        first.press("ctrl+shift+s");
        Path file = Games.saveAs(player, "Save", "half.rawvf");
        first.exit();

        player.setHome(player.folder().resolve("fresh"));
        Window second = player.launch("play", file.toString());
        second.switchBy("ctrl+Return");
        second.awaitCells(position);
        Sample.win(second);
    }
}

package minesweeper.e2e;

import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** People share seeds, so each must go on dealing the board that the window of version 1.0.0 dealt for it. */
class SeedsTest {
    @RegisterExtension
    static Player player = new Player();

    @Test
    void aSafeBoardFollowsFromItsSeed() throws Exception {
        assertDeals(
                "9x9/10",
                "safe",
                ".....*.*. ......... ..**..... ......*.. *........ .....*... ...*..... ....*.... .*.......");
    }

    @Test
    void anOpeningBoardFollowsFromItsSeed() throws Exception {
        assertDeals(
                "9x9/20",
                "opening",
                "..**.*... *......*. .....***. .*....... .......*. **......* *.......* ....*.*.. ....*.*.*");
    }

    @Test
    void aRedrawnBoardFollowsFromItsSeed() throws Exception {
        assertDeals(
                "9x9/20",
                "no-guess",
                "***.***.. .*....... ....**.*. .*....... ......... .*....*.. .**...*.. .....*... *..*..*..");
    }

    @Test
    void aRepairedBoardFollowsFromItsSeed() throws Exception {
        assertDeals(
                "9x9/30",
                "no-guess",
                "*..***.** ...*.***. ....**..* **.....*. *....*..* **....**. *...**... *......*. ....*...*");
    }

    /** Starts at 3,4 and then loses, which shows every mine. */
    private static void assertDeals(String level, String dealing, String mines) throws Exception {
        Window window = player.play(level, "--dealing", dealing, "--seed", "7");
        window.open(3, 4);
        int mine = mines.replace(" ", "").indexOf('*');
        int width = mines.indexOf(' ');
        player.finish(window, () -> window.click(mine % width, mine / width));
        Wait.untilEquals(mines, () -> window.cells().replaceAll("[\\d?S]", ".").replace('X', '*'));
    }
}

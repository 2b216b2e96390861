package minesweeper.e2e;

import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ScalingTest {
    @RegisterExtension
    final Player player = new Player();

    @Test
    void clicksLandTrueWhenTheWindowIsResizedOrTheBoardZoomed() throws Exception {
        Window window = Sample.begin(player.open(Sample.BOARD));
        int fitted = window.grid().cell();
        player.desktop().xdotool("getactivewindow windowsize 560 400");
        window.awaitGrid(grid -> grid.cell() < fitted);
        window.awaitCells(Sample.BEGUN);
        window.click(5, 3);
        String position = "?10000 ?10111 ?112?? ?????1";
        window.awaitCells(position);

        turnWheelWithControl(4);
        window.awaitGrid(grid -> grid.cell() == 128);
        turnWheelWithControl(5);
        window.awaitGrid(grid -> grid.cell() == 12);
        window.press("ctrl+0");
        player.desktop().xdotool("getactivewindow windowmove 0 0 windowsize 1300 700");
        window.awaitGrid(grid -> grid.cell() >= fitted);
        window.awaitCells(position);
        Sample.win(window);
    }

    @Test
    void onAScreenAt200PercentTheCornerCellsRespond() throws Exception {
        player.runWith(program -> program.environment().put("GDK_SCALE", "2"));
        Window window = player.open(Sample.BOARD);
        window.awaitCells(Sample.COVERED);
        window.rightClick(0, 0);
        window.rightClick(5, 0);
        window.rightClick(0, 3);
        window.click(5, 3);
        window.awaitCells("F????F ?????? ?????? F????1");
    }

    private void turnWheelWithControl(int button) throws Exception {
        player.desktop().xdotool("keydown ctrl click --repeat 30 --delay 1 " + button + " keyup ctrl");
    }
}

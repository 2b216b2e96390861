package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import minesweeper.e2e.driver.Grid;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Row;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MouseTest {
    @RegisterExtension
    static Player player = new Player();

    private Window window;

    @BeforeEach
    void openTheSampleBoard() throws Exception {
        window = player.open(Sample.BOARD);
    }

    @Test
    void openingEverySafeCellWinsAndFlagsTheMines() throws Exception {
        Row game = player.finish(window, () -> Sample.win(Sample.begin(window)));
        assertEquals("won", game.result());
        assertEquals(6, game.left());
        assertEquals("given", game.dealing());
        assertFalse(game.ranked());
        Wait.untilEquals("000", window::minesLeft);
    }

    @Test
    void aLossShowsTheMinesAndTheWrongFlagsAndNoAdvice() throws Exception {
        Sample.begin(window).rightClick(0, 0);
        window.rightClick(5, 3);
        assertEquals("lost", player.finish(window, () -> window.click(4, 2)).result());
        window.awaitCells("F10000 ?10111 ?112X? ??*??W");
    }

    @Test
    void aCellIsPushedUnderThePointerAndOpensOnRelease() throws Exception {
        window.at(0, 0, "mousedown 1");
        window.awaitCells("0????? ?????? ?????? ??????");
        window.at(3, 2, "getmouselocation");
        window.awaitCells("?????? ?????? ???0?? ??????");
        window.at(3, 2, "mouseup 1");
        window.awaitCells("?????? ?????? ???2?? ??????");
    }

    @Test
    void aReleaseOffTheBoardOpensNothing() throws Exception {
        window.at(0, 1, "mousedown 1");
        window.at(-1, 1, "mouseup 1");
        window.rightClick(5, 3);
        window.awaitCells("?????? ?????? ?????? ?????F");
    }

    @Test
    void rightClicksCycleTheMarkAndTheCounterFollows() throws Exception {
        Sample.begin(window);
        for (int x = 0; x < 4; x++) {
            window.rightClick(x, 3);
        }
        Wait.untilEquals("-01", window::minesLeft);
        window.rightClick(1, 3);
        window.rightClick(2, 3);
        window.rightClick(2, 3);
        window.awaitCells("?10000 ?10111 ?112?? FQ?F??");
        Wait.untilEquals("001", window::minesLeft);
    }

    @Test
    void theMiddleButtonChords() throws Exception {
        Sample.begin(window).rightClick(0, 0);
        window.at(1, 1, "mousedown 2 mouseup 2");
        window.awaitCells("F10000 110111 0112?? 01????");
    }

    @Test
    void bothButtonsChordInEitherOrderAndLeaveNoFlag() throws Exception {
        Sample.begin(window).rightClick(0, 0);
        window.rightClick(4, 2);
        window.at(1, 1, "mousedown 1 mousedown 3 mouseup 1 mouseup 3");
        window.at(4, 1, "mousedown 3 mousedown 1 mouseup 3 mouseup 1");
        window.awaitCells("F10000 110111 0112F1 01????");
    }

    @Test
    void aChordWithTooFewFlagsOnlyPushesWhileHeld() throws Exception {
        Sample.begin(window).at(3, 2, "mousedown 2");
        window.awaitCells("?10000 ?10111 ?1120? ??000?");
        window.at(3, 2, "mouseup 2");
        window.awaitCells(Sample.BEGUN);
    }

    @Test
    void aRightPressTakesAClickBackAndFlagsTheCell() throws Exception {
        Sample.begin(window).at(4, 2, "mousedown 1 mousedown 3 mouseup 3 mouseup 1");
        window.click(5, 2);
        window.awaitCells("?10000 ?10111 ?112F1 ??????");
    }

    @Test
    void quickClicksOpenTheCellsWhereTheyEnd() throws Exception {
        // Every safe cell of these rows touches a mine, so each needs its own click.
        window = player.open("16x4/32 **************** ................ ................ ****************");
        Grid grid = window.grid();
        var sweep = new StringJoiner(" ");
        for (int click = 0; click < 30; click++) {
            int x = 1 + click % 15;
            int y = 1 + click / 15;
            sweep.add(grid.aim(x - click % 2, y))
                    .add("mousedown 1")
                    .add(grid.aim(x, y))
                    .add("mouseup 1");
        }
        player.desktop().xdotool(sweep.toString());
        window.awaitCells("???????????????? ?333333333333332 ?333333333333332 ????????????????");
    }

    @Test
    void mashingBothButtonsLeavesNoCellPushed() throws Exception {
        window = player.open("8x2/8 ........ ********");
        Grid grid = window.grid();
        var random = new Random(3);
        var mash = new StringJoiner(" ");
        for (int round = 0; round < 40; round++) {
            int down = random.nextBoolean() ? 1 : 3;
            int up = random.nextBoolean() ? 1 : 3;
            for (String event :
                    List.of("mousedown " + down, "mousedown " + (4 - down), "mouseup " + up, "mouseup " + (4 - up))) {
                mash.add(grid.aim(random.nextInt(4), 0)).add(event);
            }
        }
        player.desktop().xdotool(mash.toString());
        window.rightClick(7, 1);
        // No cell of this board is a real 0.
        window.awaitCellsLike("[23FQ?]{4}\\?{4} \\?{7}F");
    }

    @Test
    void aRightPressOnTheFrameSlidesOntoANumberAndChords() throws Exception {
        Grid grid = window.grid();
        assertChordsFrom(grid.left() - 3, grid.top() + grid.cell());
    }

    @Test
    void aRightPressOnACounterSlidesOntoANumberAndChords() throws Exception {
        Grid grid = window.grid();
        assertChordsFrom(grid.left() + grid.cell() / 2, grid.top() - grid.cell());
    }

    @Test
    void aRightPressOnTheFaceSlidesOntoANumberAndChords() throws Exception {
        Grid grid = window.grid();
        assertChordsFrom(grid.left() + grid.width() * grid.cell() / 2, grid.top() - grid.cell());
    }

    @Test
    void aLeftPressOnTheFrameOpensTheCellWhereItEnds() throws Exception {
        Grid grid = window.grid();
        player.desktop().xdotool("mousemove " + (grid.left() - 3) + " " + grid.top() + " mousedown 1");
        window.at(3, 0, "mouseup 1");
        window.awaitCells(Sample.BEGUN);
    }

    @Test
    void eachMoveTracesThePositionOfABoardOfUpTo2500Cells() throws Exception {
        int before = window.traces("position").size();
        Sample.begin(window).rightClick(0, 0);
        window.awaitCell(0, 0, "F");
        player.play("61x41/1");
        window.rightClick(0, 0);
        window.awaitCell(0, 0, "F");
        player.play("50x50/1");
        List<String> positions = window.traces("position");
        assertEquals(
                List.of(
                        "?10000/?10111/?112??/??????",
                        "F10000/?10111/?112??/??????",
                        String.join("/", Collections.nCopies(50, "?".repeat(50)))),
                positions.subList(before, positions.size()));
    }

    @Test
    void theFaceStartsANewGame() throws Exception {
        Grid grid = Sample.begin(window).grid();
        int middle = grid.left() + grid.width() * grid.cell() / 2;
        player.desktop().xdotool("mousemove " + middle + " " + (grid.top() - grid.cell()) + " mousedown 1 mouseup 1");
        window.awaitCells(Sample.COVERED);
    }

    /** Presses right at a pixel beside the cells, and left on a satisfied number. */
    private void assertChordsFrom(int x, int y) throws Exception {
        Sample.begin(window).rightClick(0, 0);
        player.desktop().xdotool("mousemove " + x + " " + y + " mousedown 3");
        window.at(1, 1, "mousedown 1 mouseup 1 mouseup 3");
        window.awaitCells("F10000 110111 0112?? 01????");
    }
}

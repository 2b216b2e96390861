package minesweeper.e2e;

import minesweeper.e2e.driver.Window;

/**
 * The board that most tests play.
 *
 * <pre>
 * * 1 0 0 0 0
 * 1 1 0 1 1 1
 * 0 1 1 2 * 1
 * 0 1 * 2 1 1
 * </pre>
 */
final class Sample {
    static final String BOARD = "6x4/3 *..... ...... ....*. ..*...";
    static final String COVERED = "?????? ?????? ?????? ??????";
    static final String BEGUN = "?10000 ?10111 ?112?? ??????";
    static final String WON = "F10000 110111 0112F1 01F211";

    private Sample() {}

    static Window begin(Window window) throws Exception {
        window.click(3, 0);
        window.awaitCells(BEGUN);
        return window;
    }

    /** Wins a game that has begun, in five clicks. */
    static void win(Window window) throws Exception {
        window.click(0, 3);
        window.click(5, 2);
        window.click(3, 3);
        window.click(4, 3);
        window.click(5, 3);
        window.awaitCells(WON);
    }
}

package minesweeper.e2e;

import minesweeper.e2e.driver.Window;

/** Steps for a game whose mines the test does not know. */
final class Games {
    private Games() {}

    /** Opens the top left cell, and returns the board that follows. */
    static String begin(Window window) throws Exception {
        window.click(0, 0);
        return window.awaitCellsLike("[^~]*[1-8][^~]*");
    }

    /** Expects a paused game, and the position once it goes on. */
    static void resume(Window window, String position) throws Exception {
        window.awaitPause();
        window.press("p");
        window.awaitCells(position);
    }
}

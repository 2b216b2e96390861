package minesweeper.e2e;

import java.nio.file.Files;
import java.nio.file.Path;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;

/** Steps for a game whose mines the test does not know. */
final class Games {
    private Games() {}

    /** Opens the top left cell, and returns the board that follows. */
    static String begin(Window window) throws Exception {
        window.click(0, 0);
        return window.awaitCellsLike("[^~]*[1-8][^~]*");
    }

    /** Picks the player's own level, which is the first under More Levels, and expects a board of its size. */
    static void startOwnLevel(Window window, int width, int height) throws Exception {
        // New, New Tab and the standard levels come before More Levels.
        window.press("alt+g " + "Down ".repeat(5) + "Right Return");
        window.awaitGrid(grid -> grid.width() == width && grid.height() == height);
        window.awaitCellsLike("[? ]+");
    }

    /** Answers a dialog that asks where to save, and waits for the file. */
    static Path saveAs(Player player, String dialog, String name) throws Exception {
        Path file = player.folder().resolve(name);
        player.desktop().awaitFocus(dialog);
        player.desktop().press("ctrl+a");
        player.desktop().type(file + "\n");
        Wait.until(name, () -> Files.exists(file), exists -> exists);
        player.desktop().awaitFocus(Window.TITLE);
        return file;
    }

    /** Expects a paused game, and the position once it goes on. */
    static void resume(Window window, String position) throws Exception {
        window.awaitPause();
        window.press("p");
        window.awaitCells(position);
    }
}

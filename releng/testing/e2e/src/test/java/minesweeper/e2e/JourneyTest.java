package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import java.nio.file.Path;
import java.util.List;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Solver;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Teach Me chooses the Modern skin, so the cells are read from trace lines and not from the screen. */
class JourneyTest {
    private static final String LEARN_JOURNEY = "alt+l Return";
    private static final int STEPS = 5;

    @RegisterExtension
    final Player player = new Player();

    @Test
    void aNewcomerGoesFromTheFirstClickToThreeStarsAndKeepsThemThroughARestartAndARestore() throws Exception {
        Window first = player.launch();
        first.clickTraced("welcome teach", 0);
        playLessonZero(first);
        playFirstLesson(first);

        first.awaitTrace("puzzle numbers/1 BEGUN", 0);
        awaitReady();
        first.click(0, 3);
        first.awaitTrace("puzzle numbers/1 WRONG", 0);
        awaitReady();
        findFiveSafeCells(first);
        first.awaitTrace("puzzle numbers/1 OVER stars=2", 0);
        press(first, "again");
        first.awaitTrace("puzzle numbers/1 BEGUN", 1);
        awaitReady();
        findFiveSafeCells(first);
        awaitJourney(first, "done=3 stars=3 next=numbers/2");

        // The first chapter's milestone is the stage before the second chapter.
        first.clickTraced("offer map", 0);
        first.press("Prior Down Return");
        assertEquals(
                "won",
                player.finish(first, () -> win(first, player.solver(), 9, 10)).result());
        awaitJourney(first, "done=6 stars=3 next=numbers/2");
        first.press("Escape");
        awaitReady();
        first.clickTraced("step minesweeper.lessons", 0);
        first.awaitTrace("puzzle numbers/2 BEGUN", 0);
        Path backup = player.folder().resolve("backup.zip");
        BackupDialogs.backUp(player.desktop(), backup);
        first.exit();

        Window restarted = player.launch();
        // Teach Me starts with Today, from which the next stage is two cards down.
        assertLinesMatch(
                List.of(
                        "Daily boards · 0 · Win either board today to start a streak.",
                        "Small board: Easy 8×8",
                        "Big board: \\w+ \\d+×\\d+",
                        "Your journey · 3",
                        ".*: Stage 4 of \\d+",
                        "Beginner: Won 1 of 1 · best \\d+ s"),
                List.of(restarted.awaitTrace("today", 0).split(" \\| ")));
        restarted.press("F4 Down Down Return");
        restarted.awaitTrace("puzzle numbers/2 BEGUN", 0);
        awaitJourney(restarted, "done=6 stars=3 next=numbers/2");
        winTheSmallDailyBoard(restarted);
        restarted.exit();

        player.setHome(player.folder().resolve("another-home"));
        Window restored = player.launch();
        restored.press(LEARN_JOURNEY);
        restored.awaitTrace("zero CLICK", 0);
        BackupDialogs.restore(player.desktop(), backup);
        awaitJourney(restored, "done=6 stars=3 next=numbers/2");
    }

    private void winTheSmallDailyBoard(Window window) throws Exception {
        window.switchBy("ctrl+d");
        player.finish(window, () -> win(window, player.solver(), 8, 8));
        window.press("F4");
        Wait.until(
                "a streak",
                () -> window.awaitTrace("today", 0),
                today -> today.startsWith("Daily boards · 1 · Your streak has begun.")
                        && today.contains("Small board: Won in"));
    }

    private void playLessonZero(Window window) throws Exception {
        window.awaitTrace("zero CLICK", 0);
        window.awaitGrid(grid -> grid.width() == 6);
        awaitReady();
        window.click(0, 0);
        window.awaitTrace("zero POINT", 0);
        window.at(3, 2, "");
        window.awaitTrace("zero POINT lit=15", 0);
        press(window, "next");
        window.awaitTrace("zero MINE", 0);
        press(window, "next");
        window.awaitTrace("zero SAFE", 0);
        for (int[] cell : new int[][] {{5, 2}, {2, 4}, {4, 3}, {4, 4}, {2, 5}}) {
            window.click(cell[0], cell[1]);
        }
        window.awaitTrace("zero WON", 0);
        press(window, "next");
    }

    private void playFirstLesson(Window window) throws Exception {
        for (int step = 1; step <= STEPS; step++) {
            String[] position = window.awaitTrace("lesson numbers step=" + step + " REMARK", 0)
                    .split(" ");
            awaitReady();
            int[] safe = player.solver().safeCells(position[0], position[1].replace('/', ' '))[0];
            window.click(safe[0], safe[1]);
            window.awaitTrace("lesson numbers step=" + step + " SOLVED", 0);
            press(window, "next");
        }
    }

    private static void findFiveSafeCells(Window window) throws Exception {
        for (int[] cell : new int[][] {{1, 1}, {2, 1}, {3, 1}, {5, 1}, {2, 0}}) {
            window.click(cell[0], cell[1]);
        }
    }

    private void press(Window window, String offer) throws Exception {
        awaitReady();
        window.clickTraced("offer " + offer, 0);
    }

    /** The game drops a click that follows at once on the end of something. */
    private void awaitReady() throws Exception {
        Thread.sleep(450);
        player.desktop().awaitFocus(Window.TITLE);
    }

    private static void awaitJourney(Window window, String standing) throws Exception {
        Wait.untilEquals(standing, () -> window.awaitTrace("journey", 0));
    }

    private static void win(Window window, Solver solver, int side, int mines) throws Exception {
        window.awaitGrid(grid -> grid.width() == side);
        for (int[] cell = {4, 4}; ; ) {
            int x = cell[0];
            int y = cell[1];
            String before = window.awaitTrace("position", 0);
            window.click(x, y);
            // A daily board opens its marked cell, wherever the first click lands.
            String rows = Wait.until(
                    "an opened cell",
                    () -> window.awaitTrace("position", 0),
                    seen -> !seen.equals(before) && seen.matches(".*\\d.*"));
            if (rows.replaceAll("[^?F]", "").length() == mines) {
                return;
            }
            cell = solver.safeCells(side + "x" + side + "/" + mines, rows.replace('/', ' '))[0];
        }
    }
}

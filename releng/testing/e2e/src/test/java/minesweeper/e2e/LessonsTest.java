package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Solver;
import minesweeper.e2e.driver.Wait;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Teach me chooses the Modern skin, so the cells are read from trace lines and not from the screen. */
class LessonsTest {
    private static final String STUDY_LESSONS = "alt+l Return";
    private static final int STEPS = 5;

    @RegisterExtension
    final Player player = new Player();

    @Test
    void aNewcomerLearnsAndWinsAndKeepsTheProgressThroughARestartAndARestore() throws Exception {
        Solver solver = player.solver();
        Window first = player.launch();
        first.clickTraced("welcome teach", 0);
        awaitStep(first, 1, "REMARK");
        first.click(4, 3);
        first.awaitTrace("lesson numbers step=1 WRONG", 0);
        first.clickTraced("offer again", 0);
        first.awaitTrace("lesson numbers step=1 REMARK", 1);
        for (int step = 1; step <= STEPS; step++) {
            String[] position = awaitStep(first, step, "REMARK").split(" ");
            int[] safe = solver.safeCells(position[0], position[1].replace('/', ' '))[0];
            first.click(safe[0], safe[1]);
            awaitStep(first, step, "SOLVED");
            first.clickTraced(step < STEPS ? "offer next" : "offer play", 0);
        }
        assertEquals("won", player.finish(first, () -> win(first, solver)).result());
        Path backup = player.folder().resolve("backup.zip");
        BackupDialogs.backUp(player.desktop(), backup);
        first.exit();

        Window restarted = player.launch();
        restarted.press(STUDY_LESSONS);
        restarted.awaitTrace("lesson flags step=1", 0);
        restarted.exit();

        player.setHome(player.folder().resolve("another-home"));
        Window restored = player.launch();
        restored.press(STUDY_LESSONS);
        awaitStep(restored, 1, "REMARK");
        BackupDialogs.restore(player.desktop(), backup);
        Wait.untilEquals("done=numbers", () -> restored.awaitTrace("lessons", 0));
        BackupDialogs.dismiss(player.desktop(), "Restore");
        restored.press(STUDY_LESSONS);
        restored.awaitTrace("lesson flags step=1", 0);
    }

    /** Returns the level and the rows, once the board and the buttons are in their places. */
    private String awaitStep(Window window, int step, String state) throws Exception {
        String position = window.awaitTrace("lesson numbers step=" + step + " " + state, 0);
        player.desktop().awaitFocus(Window.TITLE);
        return position;
    }

    private static void win(Window window, Solver solver) throws Exception {
        window.awaitGrid(grid -> grid.width() == 9);
        for (int[] cell = {4, 4}; ; ) {
            int x = cell[0];
            int y = cell[1];
            window.click(x, y);
            String rows = Wait.until(
                    "an opened cell",
                    () -> window.awaitTrace("position", 0),
                    seen -> Character.isDigit(seen.split("/")[y].charAt(x)));
            if (rows.replaceAll("[^?F]", "").length() == 10) {
                return;
            }
            cell = solver.safeCells("9x9/10", rows.replace('/', ' '))[0];
        }
    }
}

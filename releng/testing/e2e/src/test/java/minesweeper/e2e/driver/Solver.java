package minesweeper.e2e.driver;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.Writer;

/** Plays the window's board by asking {@code minesweeper analyze} which cells are certainly safe. */
public final class Solver {
    private final Process analyze;

    private record Answer(int[][] safe) {}

    Solver(Process analyze) {
        this.analyze = analyze;
    }

    /** Opens safe cells until none is covered. The game must have begun, and need no guess. */
    public void win(Window window, int mines) throws Exception {
        win(window, mines, window.awaitCellsLike("[^~]*\\d[^~]*"));
    }

    /** Goes on from a position that the screen may not show plainly. */
    public void win(Window window, int mines, String position) throws Exception {
        Grid grid = window.grid();
        String cells = position;
        // A win flags the last mines, and the screen can be read before all of them show it.
        while (cells.replaceAll("[^?F]", "").length() > mines) {
            int[][] safe = safeCells(grid.width() + "x" + grid.height() + "/" + mines, cells);
            assertNotEquals(0, safe.length, "A guess is needed in " + cells);
            for (int[] cell : safe) {
                // One at a time, since a click may open the rest and end the game.
                if (cells.split(" ")[cell[1]].charAt(cell[0]) == '?') {
                    cells = window.open(cell[0], cell[1]);
                    assertFalse(cells.contains("X"), cells);
                }
            }
        }
    }

    /** Returns the column and row of each safe cell, given rows with spaces between them. */
    public int[][] safeCells(String level, String cells) throws IOException {
        Writer question = analyze.outputWriter();
        question.write(level + "\n" + cells.replace(' ', '\n') + "\n");
        question.flush();
        String line = analyze.inputReader().readLine();
        Answer answer = new Gson().fromJson(line, Answer.class);
        if (answer == null || answer.safe() == null) {
            throw new AssertionError("No analysis of " + cells + ": " + line);
        }
        return answer.safe();
    }
}

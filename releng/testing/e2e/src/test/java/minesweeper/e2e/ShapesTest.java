package minesweeper.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import minesweeper.e2e.driver.Grid;
import minesweeper.e2e.driver.Player;
import minesweeper.e2e.driver.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ShapesTest {
    /** On every shape, the safe cell among the mines at the right opens only by a click of its own. */
    private static final String ROWS = ".......*** .......*** ..*....**. .......*** .......***";

    private static final List<String> SHAPES = List.of("hex", "triangle", "torus", "knight");

    @RegisterExtension
    final Player player = new Player();

    @Test
    void aGameOnEachShapeIsChordedKeptThroughARestartAndWon() throws Exception {
        Map<String, String> begun = new HashMap<>();
        Window window = null;
        for (String shape : SHAPES) {
            window = player.open(shape + ":10x5/15 " + ROWS);
            window.awaitGrid(grid -> grid.shape().equals(shape));
            int row = shape.equals("knight") ? 0 : 2;
            assertEquals('1', after(window, 3, row, 1).charAt(11 * row + 3));
            String flagged = after(window, 2, 2, 3);
            begun.put(shape, after(window, 3, row, 2));
            assertTrue(covered(begun.get(shape)) < covered(flagged) - 2, shape);
        }
        window.exit();

        window = player.launch();
        for (int i = SHAPES.size() - 1; i >= 0; i--) {
            String shape = SHAPES.get(i);
            window.awaitGrid(grid -> grid.shape().equals(shape));
            win(window, begun.get(shape));
            if (i > 0) {
                window.switchBy("ctrl+Prior");
            }
        }
        Set<String> won = new HashSet<>();
        for (String line : player.run("history", "--json").strip().split("\n")) {
            JsonObject game = JsonParser.parseString(line).getAsJsonObject();
            assertEquals(
                    List.of("won", 1),
                    List.of(game.get("result").getAsString(), game.get("double").getAsInt()));
            won.add(game.get("shape").getAsString());
        }
        assertEquals(Set.copyOf(SHAPES), won);
    }

    /** Clicks a cell, and returns the position that follows. */
    private static String after(Window window, int x, int y, int button) throws Exception {
        int before = window.traces("position").size();
        window.at(x, y, "mousedown " + button + " mouseup " + button);
        return window.awaitTrace("position", before);
    }

    private static long covered(String position) {
        return position.chars().filter(sign -> sign == '?').count();
    }

    /** Clicks only what was covered before the restart, so it wins only if the rest is still open. */
    private void win(Window window, String position) throws Exception {
        window.press("p");
        Grid grid = window.grid();
        StringJoiner clicks = new StringJoiner(" ");
        for (int at = 0; at < ROWS.length(); at++) {
            if (ROWS.charAt(at) == '.' && position.charAt(at) == '?') {
                clicks.add(grid.aim(at % 11, at / 11)).add("mousedown 1 mouseup 1");
            }
        }
        int stored = window.traces("stored").size();
        player.desktop().xdotool(clicks.toString());
        window.awaitTrace("stored", stored);
    }
}

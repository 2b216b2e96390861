package minesweeper.clicks;

import java.util.ArrayList;
import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Rules;

/**
 * Clicks that open every safe cell of a board.
 *
 * @param complete whether the search came to its end, so that there is no shorter way
 */
public record Solution(Minefield minefield, List<Click> clicks, boolean complete) {
    /** A pace that the eye can follow. */
    private static final int CLICK_MS = 500;

    private static final int HOLD_MS = 150;

    public Solution {
        clicks = List.copyOf(clicks);
    }

    /** Returns the clicks as a game, under rules by which flags alone do not win it. */
    public Recording recording() {
        BoardSize size = minefield.size();
        List<Input> inputs = new ArrayList<>(2 * clicks.size());
        long timeMs = 0;
        for (Click click : clicks) {
            int x = size.x(click.cell());
            int y = size.y(click.cell());
            inputs.add(Input.atCell(timeMs, click.kind().press, x, y));
            inputs.add(Input.atCell(timeMs + HOLD_MS, click.kind().release, x, y));
            timeMs += CLICK_MS;
        }
        return new Recording(minefield, Rules.TOURNAMENT, Input.CELL_SIZE, inputs);
    }
}

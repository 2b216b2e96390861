package minesweeper.session;

import java.util.OptionalLong;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Game;

/**
 * Where a game's mines come from.
 *
 * @param seed empty if chance decides
 * @param startCell a cell that is known to be safe, or {@link Game#NO_CELL}
 */
public record Origin(Dealing dealing, Wishes wishes, OptionalLong seed, int startCell) {
    boolean isDealt() {
        return !dealing.equals(Dealing.GIVEN);
    }
}

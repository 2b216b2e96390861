package minesweeper.ui.board.counters;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import minesweeper.engine.Minefield;

/** What a {@code TabFeature} offers if it can find the fewest clicks for a board. */
public interface ClickSearch {
    /** A number of clicks that clears a board, which is the fewest if it is exact. */
    record Count(int clicks, boolean exact) {}

    /** Runs in a job, and returns nothing if it is cancelled. */
    Optional<Count> fewestClicks(Minefield mines, BooleanSupplier cancelled);
}

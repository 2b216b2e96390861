package minesweeper.ui.board.counters;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;

/** What a {@code TabFeature} offers if it can find the fewest clicks for a board. */
public interface ClickSearch {
    /** A number of clicks that clears a board, which is the fewest if it is exact. */
    record Count(int clicks, boolean exact) {}

    /** Tells the player why a board cannot be searched. It is empty if it can. */
    Optional<String> whyUnsupported(BoardSize size);

    /** Runs in a job on a board that is supported, and returns nothing if it is cancelled. */
    Optional<Count> fewestClicks(Minefield mines, BooleanSupplier cancelled);
}

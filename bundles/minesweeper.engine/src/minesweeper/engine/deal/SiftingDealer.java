package minesweeper.engine.deal;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Dealer;
import minesweeper.engine.Minefield;

/** A dealer that picks among random boards. It can leave the drawing to {@link RangeBoards}, which is far quicker. */
public interface SiftingDealer extends Dealer {
    /** Returns a board in the range, or nothing if it was cancelled or this is no way to find one. */
    Optional<Minefield> sift(BoardSize size, int firstCell, long seed, BbbvRange range, BooleanSupplier cancelled);
}

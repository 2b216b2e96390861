package minesweeper.engine;

import java.util.function.BooleanSupplier;

/** Lays the mines at the first click. An implementation may be called from any thread, and from several at once. */
public interface Dealer {
    /**
     * Lays mines so that the first cell is safe. The same arguments must give the same board.
     *
     * @param cancelled to be polled by a dealer that takes long
     */
    Deal deal(BoardSize size, int firstCell, long seed, BooleanSupplier cancelled);
}

package minesweeper.ui.board.extensions;

import java.util.function.BooleanSupplier;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Deal;
import minesweeper.engine.Dealer;
import minesweeper.engine.play.RandomMines;

/** The classic way: only the first cell is sure to be free. */
public final class SafeStartDealer implements Dealer {
    @Override
    public Deal deal(BoardSize size, int firstCell, long seed, BooleanSupplier cancelled) {
        return new Deal.Dealt(RandomMines.safeStart(size, firstCell, seed));
    }
}

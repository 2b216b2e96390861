package minesweeper.ui.board.extensions;

import java.util.function.BooleanSupplier;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Deal;
import minesweeper.engine.Dealer;
import minesweeper.engine.play.RandomMines;

/** The first click opens an area. */
public final class OpeningStartDealer implements Dealer {
    @Override
    public Deal deal(BoardSize size, int firstCell, long seed, BooleanSupplier cancelled) {
        return new Deal.Dealt(RandomMines.openingStart(size, firstCell, seed));
    }
}

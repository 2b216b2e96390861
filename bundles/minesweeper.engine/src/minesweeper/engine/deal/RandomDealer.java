package minesweeper.engine.deal;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Deal;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.RandomMines;

/** Deals any board whose first cell is safe, or is an opening. */
public class RandomDealer implements SiftingDealer {
    private final boolean opening;

    public RandomDealer(boolean opening) {
        this.opening = opening;
    }

    @Override
    public final Deal deal(BoardSize size, int firstCell, long seed, BooleanSupplier cancelled) {
        return new Deal.Dealt(
                opening
                        ? RandomMines.openingStart(size, firstCell, seed)
                        : RandomMines.safeStart(size, firstCell, seed));
    }

    /** With {@link Game#NO_CELL} as the first cell, no cell is kept safe. */
    @Override
    public final Optional<Minefield> sift(
            BoardSize size, int firstCell, long seed, BbbvRange range, BooleanSupplier cancelled) {
        return new RangeBoards(size, firstCell, opening, range, seed).next(cancelled);
    }
}

package minesweeper.ui.board.extensions;

import minesweeper.engine.deal.RandomDealer;

/** The classic way: only the first cell is sure to be free. */
public final class SafeStartDealer extends RandomDealer {
    public SafeStartDealer() {
        super(false);
    }
}

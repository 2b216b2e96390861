package minesweeper.ui.board.extensions;

import minesweeper.engine.deal.RandomDealer;

/** The first click opens an area. */
public final class OpeningStartDealer extends RandomDealer {
    public OpeningStartDealer() {
        super(true);
    }
}

package minesweeper.session;

import minesweeper.engine.Deal;
import minesweeper.engine.play.Move;
import minesweeper.engine.play.Ruling;

/** Hears what happens in a {@link GameSession}, on its thread. */
public interface SessionListener {
    /** Something other than the position is new: the clock, a pause, a pushed cell or the game's standing. */
    default void changed() {}

    /** A cell was opened or marked, and the game goes on. */
    default void moved(Move move) {}

    /** The game was won or lost, by a move or, when time ran out, by {@link Move#NONE}. */
    default void ended(Move move) {}

    /** A move was undone, so the inputs no longer continue the earlier ones. */
    default void rewound() {}

    /** The dealer has not answered at once. Inputs wait for it. */
    default void waitingForDealer() {}

    /** The dealer has answered, or is no longer waited for. */
    default void dealt(Deal deal) {}

    /** The judge has not answered at once. Inputs wait for it. */
    default void waitingForJudge() {}

    /** The move that was just reported had been put to the judge. */
    default void judged(Ruling ruling) {}

    /** The finished game is in the history. */
    default void stored() {}
}

package minesweeper.art;

import minesweeper.engine.play.Game;
import minesweeper.engine.play.Status;

/** The moods of the face. The API's {@code Face} has the same names. */
public enum Mood {
    SMILING,
    WORRIED,
    WON,
    LOST;

    public static Mood of(Game game) {
        Status status = game.status();
        if (status.isOver()) {
            return status.isWon() ? WON : LOST;
        }
        return game.isPushing() ? WORRIED : SMILING;
    }
}

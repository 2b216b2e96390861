package minesweeper.ui.learning.trainer;

import java.util.Optional;
import minesweeper.engine.Position;
import minesweeper.ui.learning.exercise.ExerciseBoard;

/** One of the trainer's drills. It has the tab's board and notes from {@link #enter} to {@link #leave}. */
interface DrillPage extends ExerciseBoard.Moves {
    /** How long a mistake or a result stays in sight. Until then clicks do nothing, so a hasty one costs nothing. */
    int READING_MS = 1200;

    /** Adds the buttons, and waits for the player. */
    void enter();

    /** Stops whatever is under way. */
    void leave();

    /** Goes on with what was paused, or else starts. */
    void goOn();

    /** Covers the position if it is being timed. */
    void pause();

    boolean isTiming();

    /** Drops what is in hand for something new. */
    void next();

    /** Answers the key for a hint, when no explanation has a step left. */
    void hint();

    /** Returns what may be copied. */
    Optional<Position> position();

    /** Returns the line under the choices. */
    String standing();

    /** Tells whether the drill's choices have to stay as they are for now. */
    default boolean isLocked() {
        return false;
    }
}

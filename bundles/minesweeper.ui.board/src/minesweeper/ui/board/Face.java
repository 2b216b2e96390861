package minesweeper.ui.board;

/** The moods of the face between the counters. */
public enum Face {
    /** Nothing is amiss. */
    SMILING,
    /** A cell is pushed in. */
    WORRIED,
    /** The game is won. */
    WON,
    /** The game is lost. */
    LOST
}

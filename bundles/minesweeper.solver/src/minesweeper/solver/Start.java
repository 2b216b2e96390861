package minesweeper.solver;

/** What the first click is promised. */
public enum Start {
    /** It is no mine. */
    SAFE,

    /** It shows 0. */
    OPENING
}

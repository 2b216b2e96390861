package minesweeper.engine.play;

/** What lies on a cell. */
public enum Cover {
    BLANK,
    QUESTION,
    FLAG,
    /** Nothing: the cell shows its number, or the mine that was hit. */
    OPEN
}

package minesweeper.ui.board;

/** Every way that a cell can look. */
public enum Tile {
    /** Opened, with no mine beside it. */
    OPEN_0,
    /** Opened, showing 1. */
    OPEN_1,
    /** Opened, showing 2. */
    OPEN_2,
    /** Opened, showing 3. */
    OPEN_3,
    /** Opened, showing 4. */
    OPEN_4,
    /** Opened, showing 5. */
    OPEN_5,
    /** Opened, showing 6. */
    OPEN_6,
    /** Opened, showing 7. */
    OPEN_7,
    /** Opened, showing 8. */
    OPEN_8,
    /** Covered and unmarked. */
    COVERED,
    /** Covered, with a flag. */
    FLAG,
    /** Covered, with a question mark. */
    QUESTION,
    /** Covered, under a held button. */
    PUSHED,
    /** A question mark under a held button. */
    QUESTION_PUSHED,
    /** A mine, shown after a loss. */
    MINE,
    /** The mine that lost the game. */
    MINE_HIT,
    /** A flag on a safe cell, shown after a loss. */
    WRONG_FLAG,
    /** Opened, showing 9, which no square does. */
    OPEN_9,
    /** Opened, showing 10. */
    OPEN_10,
    /** Opened, showing 11. */
    OPEN_11,
    /** Opened, showing 12. */
    OPEN_12;

    private static final Tile[] ALL = values();

    /** The tiles between 8 and 9, which keep the places that they were released with. */
    private static final int GAP = OPEN_9.ordinal() - OPEN_8.ordinal() - 1;

    /** Returns the tile of an opened cell with 0 to 12 mines beside it. */
    public static Tile open(int number) {
        return ALL[number <= OPEN_8.ordinal() ? number : number + GAP];
    }

    /** Returns the number that an opened cell shows, 0 to 12, or -1 for any other tile. */
    public int number() {
        return ordinal() <= OPEN_8.ordinal() ? ordinal() : ordinal() >= OPEN_9.ordinal() ? ordinal() - GAP : -1;
    }

    /** Tells whether the cell stands out like a button that is not pressed. */
    public boolean isRaised() {
        return this == COVERED || this == FLAG || this == QUESTION;
    }
}

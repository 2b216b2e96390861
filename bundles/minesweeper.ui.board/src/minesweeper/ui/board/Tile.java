package minesweeper.ui.board;

import minesweeper.art.skins.TileKind;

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
    private static final TileKind[] KINDS = TileKind.values();

    /** Returns the tile of an opened cell with 0 to 12 mines beside it. */
    public static Tile open(int number) {
        return ALL[TileKind.open(number).ordinal()];
    }

    /** Returns the number that an opened cell shows, 0 to 12, or -1 for any other tile. */
    public int number() {
        return KINDS[ordinal()].number();
    }

    /** Tells whether the cell stands out like a button that is not pressed. */
    public boolean isRaised() {
        return KINDS[ordinal()].isRaised();
    }
}

package minesweeper.scan.glyphs;

/** What a cell can show. The digits come first, so that a digit's ordinal is its value. */
public enum Glyph {
    ZERO,
    ONE,
    TWO,
    THREE,
    FOUR,
    FIVE,
    SIX,
    SEVEN,
    EIGHT,
    NOTHING,
    FLAG,
    MINE,
    /** The cross over a wrong flag. */
    CROSS,
    QUESTION,
    /** A letter, a longer number, an icon. */
    OTHER;

    /** Tells whether it is a digit from 1 to 8. */
    public boolean isNumber() {
        return this != ZERO && compareTo(EIGHT) <= 0;
    }
}

package minesweeper.teaching.lessons;

import java.util.Locale;

/** What ends an exercise. */
public enum Goal {
    /** Opening a cell beside a number that has all its flags. */
    READ,
    /** Flagging the mines of a number that needs all its cells. */
    FLAG,
    CHORD,
    /** Opening a safe cell where no single number shows one, but a row of numbers with a name does. */
    PATTERN,
    /** Opening a safe cell that takes three numbers. */
    CHAIN,
    /** Opening a safe cell that takes the count of mines. */
    COUNT,
    /** Choosing one of the least risky cells. */
    GUESS,
    /** Choosing either cell of a coin toss that no number can ever settle. */
    TOSS,
    /** Opening the safe cells around a number in the fewest clicks. */
    SAVE;

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}

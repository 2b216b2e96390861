package minesweeper.engine.play;

/** How a game stands. */
public enum Status {
    /** No cell is open and the clock has not started. */
    FRESH,
    RUNNING,
    /** Every safe cell is open. */
    CLEARED,
    /** Every mine is flagged and nothing else is, under rules that count this as a win. */
    WON_BY_FLAGS,
    EXPLODED,
    TIMED_OUT;

    public boolean isWon() {
        return this == CLEARED || this == WON_BY_FLAGS;
    }

    public boolean isLost() {
        return this == EXPLODED || this == TIMED_OUT;
    }

    /** Returns the word that scripts know: {@code won}, {@code lost} or {@code unfinished}. */
    public String result() {
        if (isOver()) {
            return isWon() ? "won" : "lost";
        }
        return "unfinished";
    }

    public boolean isOver() {
        return isWon() || isLost();
    }
}

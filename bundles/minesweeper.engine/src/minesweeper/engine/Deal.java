package minesweeper.engine;

/** What came of asking a {@link Dealer} for a board. */
public sealed interface Deal {
    /** A board of the size asked for, whose first cell is safe. */
    record Dealt(Minefield minefield) implements Deal {}

    /** No board was found; the reason is a sentence for the player. */
    record Refused(String reason) implements Deal {}

    /** The caller lost interest. */
    record Cancelled() implements Deal {}
}

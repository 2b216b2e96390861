package minesweeper.share;

/** A game does not fit a form. The message, for the player, names the limit. */
public final class TooLargeException extends Exception {
    private static final long serialVersionUID = 1L;

    public TooLargeException(String message) {
        super(message);
    }
}

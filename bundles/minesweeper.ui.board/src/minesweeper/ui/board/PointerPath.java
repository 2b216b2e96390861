package minesweeper.ui.board;

/**
 * Where the pointer has been in a game, up to the moment shown, oldest first. Immutable, so it may be handed to another
 * thread.
 *
 * @noimplement Later releases may add methods.
 */
public interface PointerPath {
    /** Returns the number of points. */
    int size();

    /** Returns the point at which the clock started, or {@link #size} if it has not. */
    int start();

    /** Tells whether a point lies on the board. The place of any other means nothing. */
    boolean isOnBoard(int point);

    /** Returns a point's distance from the board's left edge, in columns of the {@link BoardView#grid}. */
    double x(int point);

    /** Returns a point's distance from the board's top edge, in rows. */
    double y(int point);

    /** Returns how long before the moment shown the pointer was at a point. */
    long ageMs(int point);
}

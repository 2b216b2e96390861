package minesweeper.engine.play;

/**
 * One thing that a player did. Times may start anywhere, but never step back within a game. The position is in pixels
 * from the board's top left corner, at the game's cell size, and may lie off the board.
 */
public record Input(long timeMs, InputKind kind, int x, int y) {
    /** The cell size of our own games at any zoom, which is also that of most replay formats. */
    public static final int CELL_SIZE = 16;

    /** An input that has no position. */
    public static Input of(long timeMs, InputKind kind) {
        return new Input(timeMs, kind, 0, 0);
    }

    /** An input in the middle of a square cell of {@link #CELL_SIZE}. {@link Game#inputAt} serves every shape. */
    public static Input atCell(long timeMs, InputKind kind, int column, int row) {
        return new Input(timeMs, kind, column * CELL_SIZE + CELL_SIZE / 2, row * CELL_SIZE + CELL_SIZE / 2);
    }

    public Input at(long newTimeMs) {
        return new Input(newTimeMs, kind, x, y);
    }
}

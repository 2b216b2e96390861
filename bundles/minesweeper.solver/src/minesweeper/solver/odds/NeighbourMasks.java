package minesweeper.solver.odds;

import minesweeper.engine.BoardSize;
import minesweeper.engine.Shape;

/**
 * Neighbourhoods as bit masks. A <em>window</em> is a set of cells out of a centre and its neighbours. Which bit stands
 * for which neighbour depends on the centre. This visits the cells of a window:
 *
 * <pre>{@code
 * for (int rest = window; rest != 0; rest &= rest - 1) {
 *     int cell = grid.first(centre, rest);
 * }
 * }</pre>
 */
public abstract sealed class NeighbourMasks permits SquareMasks, ShapedMasks {
    /** The window that holds only its centre. */
    public static final int CENTRE = 1 << 4;

    /** The bits that a window may use. */
    static final int BITS = Shape.MOST_NEIGHBOURS + 1;

    /** For each cell, the window of all that lie on the board. */
    final short[] onBoard;

    NeighbourMasks(BoardSize size) {
        onBoard = new short[size.cells()];
    }

    static NeighbourMasks of(BoardSize size) {
        return size.isSquare() ? new SquareMasks(size) : ShapedMasks.forBoard(size);
    }

    /** Returns the window of the cells that lie on the board, the centre included. */
    public final int around(int centre) {
        return onBoard[centre];
    }

    /** Returns the first cell of a window that is not empty. */
    public abstract int first(int centre, int window);

    /** Returns the centre of a window as its first cell sees it. */
    abstract int centreFromFirst(int centre, int window);

    /** See {@link Knowledge#isRemote}. */
    abstract boolean isRemote(int cell, Knowledge knowledge);

    /**
     * Sums up a window around one of a centre's neighbours, so that equal sets of cells get equal results.
     *
     * @param neighbour a window of the centre, whose first cell is meant
     */
    abstract long fingerprint(int centre, int neighbour, int window);

    /** Of cells whose clues have one {@link #fingerprint}, returns those that do have the clues of the first. */
    abstract int withSameClues(int centre, int window, Knowledge knowledge);

    /** Returns for each cell the window of the cells whose mark is 1 rather than 0. */
    abstract short[] windowsOf(byte[] marks);
}

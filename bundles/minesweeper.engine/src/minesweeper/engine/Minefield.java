package minesweeper.engine;

import java.util.Arrays;
import minesweeper.engine.text.Texts;
import org.eclipse.jdt.annotation.Nullable;

/** Where the mines are. Immutable. */
public final class Minefield {
    private static final Texts TEXTS = Texts.of(Minefield.class);
    private static final byte MINE = 16;

    private final BoardSize size;

    /** For each cell its neighbouring mines, plus {@link #MINE} if it is one itself. */
    private final byte[] cells;

    private Minefield(BoardSize size, byte[] cells) {
        this.size = size;
        this.cells = cells;
    }

    /**
     * Lays mines on the given cells of a board of squares, in any order.
     *
     * @throws IllegalArgumentException with a message for the player, if the size is out of range or a mine is off
     *     the board or listed twice
     */
    public static Minefield of(int width, int height, int... mineCells) {
        return of(new BoardSize(width, height, 0), mineCells);
    }

    /** As {@link #of(int, int, int...)}, on a board of any shape. The mines are those given, whatever its count. */
    public static Minefield of(BoardSize board, int... mineCells) {
        BoardSize size = board.withMines(mineCells.length);
        byte[] cells = new byte[size.cells()];
        int[] around = new int[Shape.MOST_NEIGHBOURS];
        for (int mine : mineCells) {
            if (mine < 0 || mine >= cells.length) {
                throw new IllegalArgumentException(TEXTS.get("mineOffBoard"));
            }
            if (cells[mine] >= MINE) {
                throw new IllegalArgumentException(TEXTS.get("mineTwice", size.x(mine) + "," + size.y(mine)));
            }
            cells[mine] += MINE;
            for (int i = size.neighbours(mine, around) - 1; i >= 0; i--) {
                cells[around[i]]++;
            }
        }
        return new Minefield(size, cells);
    }

    /** Returns the width, height and mine count. */
    public BoardSize size() {
        return size;
    }

    /** Tells whether a cell holds a mine. */
    public boolean isMine(int cell) {
        return cells[cell] >= MINE;
    }

    /** Tells whether a cell is safe and touches no mine. */
    public boolean isZero(int cell) {
        return cells[cell] == 0;
    }

    /** Returns how many of a cell's neighbours are mines. */
    public int number(int cell) {
        return cells[cell] & (MINE - 1);
    }

    /** Returns the cells that hold mines, in ascending order. */
    public int[] mineCells() {
        int[] mines = new int[size.mines()];
        for (int cell = 0, found = 0; found < mines.length; cell++) {
            if (isMine(cell)) {
                mines[found++] = cell;
            }
        }
        return mines;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Minefield field && size.equals(field.size) && Arrays.equals(cells, field.cells);
    }

    @Override
    public int hashCode() {
        return 31 * size.hashCode() + Arrays.hashCode(cells);
    }

    @Override
    public String toString() {
        return size + " " + Arrays.toString(mineCells());
    }
}

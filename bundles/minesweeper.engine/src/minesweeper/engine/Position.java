package minesweeper.engine;

import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What a player can see: opened numbers, covered cells, flags and the mine count. It holds no mines, so whatever is
 * given a position cannot peek. Immutable.
 */
public final class Position {
    /** The value of a covered cell without a flag. An opened cell's value is its number, which is less. */
    public static final byte COVERED = Shape.MOST_NEIGHBOURS + 1;

    /** The value of a covered cell with a flag, which is the player's opinion and proves nothing. */
    public static final byte FLAGGED = COVERED + 1;

    /** The character that is written for each value, at its index. */
    public static final String SIGNS = "0123456789abc?F";

    private final BoardSize size;
    private final byte[] values;

    /** Copies one value for each cell: a number that its shape can show, {@link #COVERED} or {@link #FLAGGED}. */
    public Position(BoardSize size, byte[] values) {
        if (values.length != size.cells()) {
            throw new IllegalArgumentException(values.length + " values for a board of " + size);
        }
        this.size = size;
        this.values = values.clone();
        int most = size.shape().mostNeighbours();
        for (byte value : this.values) {
            if (value < 0 || value > FLAGGED || value > most && value < COVERED) {
                throw new IllegalArgumentException("No cell has the value " + value);
            }
        }
    }

    /** Returns the position before the first click. */
    public static Position covered(BoardSize size) {
        byte[] values = new byte[size.cells()];
        Arrays.fill(values, COVERED);
        return new Position(size, values);
    }

    /** Returns the width, height and the count of all mines, flagged or not. */
    public BoardSize size() {
        return size;
    }

    /** Returns an opened cell's number, or else {@link #COVERED} or {@link #FLAGGED}. */
    public int value(int cell) {
        return values[cell];
    }

    /** Tells whether a cell shows a number, 0 included. */
    public boolean isOpen(int cell) {
        return values[cell] < COVERED;
    }

    /** Tells whether a cell is covered and carries a flag. */
    public boolean isFlagged(int cell) {
        return values[cell] == FLAGGED;
    }

    /** Returns a copy of every cell's value. */
    public byte[] values() {
        return values.clone();
    }

    /** Returns this position with one cell's value changed. */
    public Position with(int cell, int value) {
        byte[] changed = values();
        changed[cell] = (byte) value;
        return new Position(size, changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position position
                && size.equals(position.size)
                && Arrays.equals(values, position.values);
    }

    @Override
    public int hashCode() {
        return 31 * size.hashCode() + Arrays.hashCode(values);
    }
}

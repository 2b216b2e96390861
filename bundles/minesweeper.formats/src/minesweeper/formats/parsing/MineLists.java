package minesweeper.formats.parsing;

import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.formats.FormatException;

/** Makes a minefield of what a file says, and refuses one that cannot be. */
public final class MineLists {
    /** How a format lists its mines, at two bytes each. */
    public enum Order {
        COLUMN_ROW_FROM_0(true, 0),
        COLUMN_ROW_FROM_1(true, 1),
        ROW_COLUMN_FROM_1(false, 1);

        private final boolean columnFirst;
        private final int origin;

        Order(boolean columnFirst, int origin) {
            this.columnFirst = columnFirst;
            this.origin = origin;
        }
    }

    private MineLists() {}

    public static BoardSize size(int width, int height, int mines) throws FormatException {
        return size(width, height, mines, Shapes.SQUARE);
    }

    public static BoardSize size(int width, int height, int mines, Shape shape) throws FormatException {
        try {
            return new BoardSize(width, height, mines, shape);
        } catch (IllegalArgumentException e) {
            throw FormatException.of("badBoard", e.getMessage());
        }
    }

    /** Returns the shape that a file names. */
    public static Shape shape(String name) throws FormatException {
        try {
            return Shapes.named(GridText.excerpt(name));
        } catch (IllegalArgumentException e) {
            throw new FormatException(e.getMessage());
        }
    }

    /** For a size that somebody typed, which is a slip and no damage. */
    public static BoardSize typedSize(int width, int height, int mines, Shape shape, Line where)
            throws FormatException {
        try {
            return new BoardSize(width, height, mines, shape);
        } catch (IllegalArgumentException e) {
            throw new FormatException(e.getMessage()).atLine(where.number());
        }
    }

    /** Reads a byte each for width and height, two for the mine count, and then the mines. */
    public static Minefield readSized(ByteCursor in, Order order) throws FormatException {
        return read(in, size(in.u8(), in.u8(), in.u16()), order);
    }

    public static Minefield read(ByteCursor in, BoardSize size, Order order) throws FormatException {
        in.require(2L * size.mines());
        int[] cells = new int[size.mines()];
        for (int i = 0; i < cells.length; i++) {
            int first = in.u8() - order.origin;
            int second = in.u8() - order.origin;
            int x = order.columnFirst ? first : second;
            int y = order.columnFirst ? second : first;
            cells[i] = size.contains(x, y) ? size.cell(x, y) : -1;
        }
        return lay(size, cells);
    }

    public static Minefield lay(BoardSize size, int[] cells) throws FormatException {
        if (cells.length != size.mines()) {
            throw FormatException.of("mineCount", size.mines(), cells.length);
        }
        try {
            return Minefield.of(size, cells);
        } catch (IllegalArgumentException e) {
            throw FormatException.of("badBoard", e.getMessage());
        }
    }
}

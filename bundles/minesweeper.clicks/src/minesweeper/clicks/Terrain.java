package minesweeper.clicks;

import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;

/**
 * A board with a margin, turned so that its rows are its short side. A place on it is called a spot, and sweeping the
 * spots in order keeps the border short.
 */
final class Terrain {
    private static final byte MINE = 1;
    private static final byte ZERO = 2;
    private static final byte SHORE = 3;
    private static final byte LONE = 4;

    /** What to add to a spot to reach each of its neighbours. */
    final int[] around;

    private final BoardSize size;
    private final boolean turned;
    private final int stride;
    private final byte[] kinds;
    private int numbers;

    Terrain(Minefield field) {
        size = field.size();
        turned = size.width() > size.height();
        stride = columns() + 2;
        around = new int[] {-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1};
        kinds = new byte[stride * (rows() + 2)];
        for (int cell = 0; cell < size.cells(); cell++) {
            kinds[spotOf(cell)] = field.isMine(cell) ? MINE : field.isZero(cell) ? ZERO : LONE;
        }
        for (int spot = 0; spot < kinds.length; spot++) {
            if (kinds[spot] == LONE) {
                numbers++;
                kinds[spot] = touchesZero(spot) ? SHORE : LONE;
            }
        }
    }

    private boolean touchesZero(int spot) {
        for (int step : around) {
            if (isZero(spot + step)) {
                return true;
            }
        }
        return false;
    }

    int columns() {
        return turned ? size.height() : size.width();
    }

    int rows() {
        return turned ? size.width() : size.height();
    }

    /** Returns how far apart two spots that touch can be. */
    int diagonal() {
        return stride + 1;
    }

    int spots() {
        return kinds.length;
    }

    /** Returns how many cells show a number from 1 up. */
    int numbers() {
        return numbers;
    }

    int spot(int column, int row) {
        return (row + 1) * stride + column + 1;
    }

    int column(int spot) {
        return spot % stride - 1;
    }

    int row(int spot) {
        return spot / stride - 1;
    }

    int spotOf(int cell) {
        return turned ? spot(size.y(cell), size.x(cell)) : spot(size.x(cell), size.y(cell));
    }

    int cellOf(int spot) {
        return turned ? size.cell(row(spot), column(spot)) : size.cell(column(spot), row(spot));
    }

    boolean isMine(int spot) {
        return kinds[spot] == MINE;
    }

    boolean isZero(int spot) {
        return kinds[spot] == ZERO;
    }

    boolean isNumber(int spot) {
        return kinds[spot] >= SHORE;
    }

    /** Tells whether a spot is a number that no opening uncovers. */
    boolean isLone(int spot) {
        return kinds[spot] == LONE;
    }

    /** Tells whether two spots on the board are the same or touch. */
    boolean isNear(int spot, int other) {
        int apart = Math.abs(spot - other);
        return apart <= 1 || Math.abs(apart - stride) <= 1;
    }
}

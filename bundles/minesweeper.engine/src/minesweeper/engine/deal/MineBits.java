package minesweeper.engine.deal;

import java.util.Arrays;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;

/** Mines as bits, so that 3BV is counted 64 cells at a time and with no garbage. A cell's bit is called its spot. */
final class MineBits {
    private final BoardSize size;
    private final BitGrid grid;
    private final long[] board;
    private final long[] mines;
    private final long[] zeros;
    private final long[] near;

    MineBits(BoardSize size) {
        this.size = size;
        grid = size.isSquare() ? new SquareBits(size) : new ShapeBits(size);
        board = new long[grid.words()];
        mines = new long[board.length];
        zeros = new long[board.length];
        near = new long[board.length];
        for (int cell = 0; cell < size.cells(); cell++) {
            BitGrid.flip(board, spot(cell));
        }
    }

    int spot(int cell) {
        return grid.spot(cell);
    }

    void clear() {
        Arrays.fill(mines, 0);
    }

    void flip(int spot) {
        BitGrid.flip(mines, spot);
    }

    Minefield toMinefield() {
        return Minefield.of(
                size,
                IntStream.range(0, size.cells())
                        .filter(cell -> BitGrid.has(mines, spot(cell)))
                        .toArray());
    }

    int bbbv() {
        return loneNumbers() + openings();
    }

    /** Tells whether the 3BV is in a range, mostly without counting the openings, which takes longest. */
    boolean isIn(BbbvRange range) {
        int lone = loneNumbers();
        return lone <= range.max()
                && lone + grid.mostGroups(zeros) >= range.min()
                && range.distance(lone + openings()) == 0;
    }

    /** Finds the zeros, and counts the safe cells that neither are nor touch one. */
    private int loneNumbers() {
        grid.spread(mines, near);
        for (int i = 0; i < board.length; i++) {
            zeros[i] = board[i] & ~near[i];
        }
        grid.spread(zeros, near);
        int count = 0;
        for (int i = 0; i < board.length; i++) {
            count += Long.bitCount(board[i] & ~mines[i] & ~near[i]);
        }
        return count;
    }

    /** Uses the zeros up. */
    private int openings() {
        int count = 0;
        for (int i = 0; i < board.length; i++) {
            for (; zeros[i] != 0; count++) {
                grid.eraseGroup(zeros, i * Long.SIZE + Long.numberOfTrailingZeros(zeros[i]));
            }
        }
        return count;
    }
}

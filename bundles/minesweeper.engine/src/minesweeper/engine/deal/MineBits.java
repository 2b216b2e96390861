package minesweeper.engine.deal;

import java.util.Arrays;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;

/**
 * Mines as bits, so that 3BV is counted 64 cells at a time and with no garbage. A cell's bit is called its spot. Each
 * row ends in spare bits and the board has spare rows around it, so that no neighbour needs a check.
 */
final class MineBits {
    private final BoardSize size;
    private final int rowWords;
    private final int firstWord;
    private final int[] steps;
    private final long[] board;
    private final long[] mines;
    private final long[] zeros;
    private final long[] widened;
    private final int[] pending;

    MineBits(BoardSize size) {
        this.size = size;
        rowWords = size.width() / Long.SIZE + 1;
        firstWord = rowWords + 1;
        int row = rowWords * Long.SIZE;
        steps = new int[] {-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1};
        board = new long[size.height() * rowWords + 2 * firstWord];
        mines = new long[board.length];
        zeros = new long[board.length];
        widened = new long[board.length];
        pending = new int[size.cells()];
        for (int cell = 0; cell < size.cells(); cell++) {
            flip(board, spot(cell));
        }
    }

    int spot(int cell) {
        return (firstWord + size.y(cell) * rowWords) * Long.SIZE + size.x(cell);
    }

    void clear() {
        Arrays.fill(mines, 0);
    }

    void flip(int spot) {
        flip(mines, spot);
    }

    Minefield toMinefield() {
        return Minefield.of(
                size,
                IntStream.range(0, size.cells())
                        .filter(cell -> has(mines, spot(cell)))
                        .toArray());
    }

    int bbbv() {
        return loneNumbers() + openings();
    }

    /** Tells whether the 3BV is in a range, mostly without counting the openings, which takes longest. */
    boolean isIn(BbbvRange range) {
        int lone = loneNumbers();
        return lone <= range.max() && lone + mostOpenings() >= range.min() && range.distance(lone + openings()) == 0;
    }

    /** Finds the zeros, and counts the safe cells that neither are nor touch one. */
    private int loneNumbers() {
        widen(mines);
        for (int i = firstWord; i < board.length - firstWord; i++) {
            zeros[i] = board[i] & ~near(i);
        }
        widen(zeros);
        int count = 0;
        for (int i = firstWord; i < board.length - firstWord; i++) {
            count += Long.bitCount(board[i] & ~mines[i] & ~near(i));
        }
        return count;
    }

    /** Each opening has a first zero, with no other to its left or above it. */
    private int mostOpenings() {
        int count = 0;
        for (int i = firstWord; i < board.length - firstWord; i++) {
            count += Long.bitCount(zeros[i] & ~(zeros[i] << 1) & ~widened[i - rowWords]);
        }
        return count;
    }

    /** Uses the zeros up. */
    private int openings() {
        int count = 0;
        for (int i = firstWord; i < board.length - firstWord; i++) {
            for (; zeros[i] != 0; count++) {
                eraseOpening(i * Long.SIZE + Long.numberOfTrailingZeros(zeros[i]));
            }
        }
        return count;
    }

    private void eraseOpening(int first) {
        flip(zeros, first);
        pending[0] = first;
        for (int waiting = 1; waiting > 0; ) {
            int spot = pending[--waiting];
            for (int step : steps) {
                if (has(zeros, spot + step)) {
                    flip(zeros, spot + step);
                    pending[waiting++] = spot + step;
                }
            }
        }
    }

    private void widen(long[] bits) {
        for (int i = firstWord; i < board.length - firstWord; i++) {
            widened[i] = bits[i]
                    | bits[i] << 1
                    | bits[i] >>> 1
                    | bits[i - 1] >>> Long.SIZE - 1
                    | bits[i + 1] << Long.SIZE - 1;
        }
    }

    /** Returns a word of the cells that are, or touch, those last widened. */
    private long near(int word) {
        return widened[word - rowWords] | widened[word] | widened[word + rowWords];
    }

    private static boolean has(long[] bits, int spot) {
        return (bits[spot >> 6] >>> spot & 1) != 0;
    }

    private static void flip(long[] bits, int spot) {
        bits[spot >> 6] ^= 1L << spot;
    }
}

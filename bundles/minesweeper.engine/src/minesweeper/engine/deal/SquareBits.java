package minesweeper.engine.deal;

import minesweeper.engine.BoardSize;

/** Squares. Each row ends in spare bits and the board has spare rows around it, so that no neighbour needs a check. */
final class SquareBits implements BitGrid {
    private final BoardSize size;
    private final int rowWords;
    private final int firstWord;
    private final int[] steps;
    private final long[] widened;
    private final int[] pending;

    SquareBits(BoardSize size) {
        this.size = size;
        rowWords = size.width() / Long.SIZE + 1;
        firstWord = rowWords + 1;
        int row = rowWords * Long.SIZE;
        steps = new int[] {-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1};
        widened = new long[size.height() * rowWords + 2 * firstWord];
        pending = new int[size.cells()];
    }

    @Override
    public int words() {
        return widened.length;
    }

    @Override
    public int spot(int cell) {
        return (firstWord + size.y(cell) * rowWords) * Long.SIZE + size.x(cell);
    }

    @Override
    public void spread(long[] set, long[] into) {
        for (int i = firstWord; i < widened.length - firstWord; i++) {
            widened[i] =
                    set[i] | set[i] << 1 | set[i] >>> 1 | set[i - 1] >>> Long.SIZE - 1 | set[i + 1] << Long.SIZE - 1;
        }
        for (int i = firstWord; i < widened.length - firstWord; i++) {
            into[i] = widened[i - rowWords] | widened[i] | widened[i + rowWords];
        }
    }

    /** Each group has a first cell, with no other to its left or above it. */
    @Override
    public int mostGroups(long[] set) {
        int count = 0;
        for (int i = firstWord; i < widened.length - firstWord; i++) {
            count += Long.bitCount(set[i] & ~(set[i] << 1) & ~widened[i - rowWords]);
        }
        return count;
    }

    @Override
    public void eraseGroup(long[] set, int first) {
        BitGrid.flip(set, first);
        pending[0] = first;
        for (int waiting = 1; waiting > 0; ) {
            int spot = pending[--waiting];
            for (int step : steps) {
                if (BitGrid.has(set, spot + step)) {
                    BitGrid.flip(set, spot + step);
                    pending[waiting++] = spot + step;
                }
            }
        }
    }
}

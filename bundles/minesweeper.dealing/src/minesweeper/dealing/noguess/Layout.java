package minesweeper.dealing.noguess;

import java.util.Arrays;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;

/** Mines that can be moved, on a board's {@link Spots}. */
final class Layout {
    private final BoardSize size;
    private final Spots grid;
    private final boolean[] onBoard;
    private final boolean[] mines;
    private int mineCount;

    Layout(BoardSize size) {
        this.size = size;
        grid = Spots.of(size);
        onBoard = new boolean[grid.count()];
        mines = new boolean[onBoard.length];
        for (int y = 0; y < size.height(); y++) {
            Arrays.fill(onBoard, spot(0, y), spot(size.width(), y), true);
        }
    }

    void load(Minefield field) {
        for (int y = 0, cell = 0; y < size.height(); y++) {
            for (int spot = spot(0, y); onBoard[spot]; spot++) {
                mines[spot] = field.isMine(cell++);
            }
        }
        mineCount = field.size().mines();
    }

    void clear() {
        Arrays.fill(mines, false);
        mineCount = 0;
    }

    Minefield toMinefield() {
        int[] cells = new int[mineCount];
        for (int spot = 0, found = 0; found < mineCount; spot++) {
            if (mines[spot]) {
                cells[found++] = cell(spot);
            }
        }
        return Minefield.of(size, cells);
    }

    BoardSize size() {
        return size;
    }

    Spots grid() {
        return grid;
    }

    /** Returns the offset to each neighbour of a spot on the board. */
    int[] steps(int spot) {
        return grid.around(spot).steps();
    }

    int spots() {
        return mines.length;
    }

    int spot(int x, int y) {
        return grid.spot(x, y);
    }

    int spot(int cell) {
        return spot(size.x(cell), size.y(cell));
    }

    int cell(int spot) {
        return grid.cell(spot);
    }

    boolean isOnBoard(int spot) {
        return onBoard[spot];
    }

    boolean isMine(int spot) {
        return mines[spot];
    }

    int mineCount() {
        return mineCount;
    }

    void flip(int spot) {
        mines[spot] = !mines[spot];
        mineCount += mines[spot] ? 1 : -1;
    }

    /**
     * Tells whether a mine and a safe cell beside it could change places without changing any other number. No
     * reasoning tells such cells apart, and this sees it far sooner than playing the board does. It is a short cut for
     * squares: on other shapes only playing shows it.
     */
    boolean hasCoinToss(int firstSpot) {
        if (!size.isSquare()) {
            return false;
        }
        int stride = grid.stride();
        int end = spot(0, size.height());
        for (int spot = spot(0, 0); spot < end; spot++) {
            if (mines[spot]
                    && (isCoinToss(spot, 1, stride, firstSpot)
                            || isCoinToss(spot, -1, stride, firstSpot)
                            || isCoinToss(spot, stride, 1, firstSpot)
                            || isCoinToss(spot, -stride, 1, firstSpot))) {
                return true;
            }
        }
        return false;
    }

    private boolean isCoinToss(int mine, int along, int across, int firstSpot) {
        int twin = mine + along;
        return isWall(mine - along, across) && canShowNumber(twin) && twin != firstSpot && isWall(twin + along, across);
    }

    private boolean isWall(int middle, int across) {
        return !(canShowNumber(middle) | canShowNumber(middle - across) | canShowNumber(middle + across));
    }

    boolean canShowNumber(int spot) {
        return onBoard[spot] & !mines[spot];
    }
}

package minesweeper.dealing.noguess;

import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;

/** The rectangle of a board that reaches a number of cells from a centre, as far as the edges allow. */
record Area(BoardSize board, int left, int top, int width, int height) {
    static Area around(BoardSize board, int centre, int reach) {
        int left = Math.max(board.x(centre) - reach, 0);
        int top = Math.max(board.y(centre) - reach, 0);
        int right = Math.min(board.x(centre) + reach, board.width() - 1);
        int bottom = Math.min(board.y(centre) + reach, board.height() - 1);
        return new Area(board, left, top, right - left + 1, bottom - top + 1);
    }

    /** Returns its cells, numbered as on the board. */
    IntStream cells() {
        return IntStream.range(0, width * height).map(own -> board.cell(left + own % width, top + own / width));
    }

    boolean contains(int cell) {
        return board.x(cell) >= left
                && board.x(cell) < left + width
                && board.y(cell) >= top
                && board.y(cell) < top + height;
    }

    /** Converts a cell's index on the board to its index within this area. */
    int own(int cell) {
        return (board.y(cell) - top) * width + board.x(cell) - left;
    }
}

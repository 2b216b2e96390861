package minesweeper.dealing.noguess;

import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;

/**
 * The rectangle of a board that reaches a number of cells from a centre, as far as the edges allow, or across them if
 * they wrap. As a board of its own it gives the cells inside it the neighbours that they had.
 */
record Area(BoardSize board, Span columns, Span rows) {
    /** Some of the columns or rows along a side. They may go on from its end to its start. */
    record Span(int first, int length, int side) {
        static Span around(BoardSize board, int side, int centre, int reach) {
            // Neighbours may differ between odd and even cells, which must then stay so.
            int mask = board.isSquare() ? ~0 : ~1;
            if (!board.shape().wraps()) {
                int first = Math.max(centre - reach, 0) & mask;
                return new Span(first, Math.min(centre + reach + 1, side) - first, side);
            }
            int length = 2 * reach + 2;
            return length >= side
                    ? new Span(0, side, side)
                    : new Span(Math.floorMod(centre - reach & mask, side), length, side);
        }

        int onBoard(int own) {
            return (first + own) % side;
        }

        int own(int place) {
            return place >= first ? place - first : place + side - first;
        }
    }

    static Area around(BoardSize board, int centre, int reach) {
        return new Area(
                board,
                Span.around(board, board.width(), board.x(centre), reach),
                Span.around(board, board.height(), board.y(centre), reach));
    }

    /** Returns it as a board without mines. */
    BoardSize alone() {
        return new BoardSize(columns.length, rows.length, 0, board.shape());
    }

    /** Returns its cells, numbered as on the board. */
    IntStream cells() {
        return IntStream.range(0, columns.length * rows.length)
                .map(own -> board.cell(columns.onBoard(own % columns.length), rows.onBoard(own / columns.length)));
    }

    boolean contains(int cell) {
        return columns.own(board.x(cell)) < columns.length && rows.own(board.y(cell)) < rows.length;
    }

    /** Converts a cell's index on the board to its index within this area. */
    int own(int cell) {
        return rows.own(board.y(cell)) * columns.length + columns.own(board.x(cell));
    }
}

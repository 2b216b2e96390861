package minesweeper.ui.board.canvas;

import minesweeper.art.Readout;
import minesweeper.engine.BoardSize;

/** The sizes of the frame and header that go with a cell size. They grow with the cells, within limits. */
record FrameMetrics(BoardSize size, int cellSize) {
    static final int SMALLEST_CELL = 12;
    static final int LARGEST_CELL = 128;

    int border() {
        return Math.max(8, Math.min(16, cellSize / 10 * 4));
    }

    /** Returns the height of the counters and the face. */
    int control() {
        int wanted = Math.max(28, Math.min(52, cellSize * 5 / 4));
        int room = cells(size.width(), 1).width() / 6;
        return Math.max(28, Math.min(wanted, room)) / 4 * 4;
    }

    int padding() {
        return control() / 16 * 2 + 2;
    }

    int header() {
        return control() + 2 * padding();
    }

    /** Returns the frame's width around some columns. A narrow board is given the room that its header needs. */
    int width(int columns) {
        int digits = Readout.digits(size.mines()).length();
        int counters = 2 * Readout.width(digits, control());
        return Math.max(cells(columns, 1).width(), counters + control() + 4 * padding()) + 2 * border();
    }

    int height(int rows) {
        return cells(1, rows).height() + besideCells();
    }

    /** Returns the frame's height without the cells. */
    int besideCells() {
        return header() + 3 * border();
    }

    private Viewport cells(int columns, int rows) {
        return new Viewport(size, cellSize, 0, 0, columns, rows);
    }
}

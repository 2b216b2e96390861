package minesweeper.ui.board.canvas;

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
        int room = size.width() * cellSize / 6;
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
        int digits = Counter.digits(size.mines()).length();
        int counters = 2 * Counter.width(digits, control());
        return Math.max(columns * cellSize, counters + control() + 4 * padding()) + 2 * border();
    }

    int height(int rows) {
        return rows * cellSize + header() + 3 * border();
    }
}

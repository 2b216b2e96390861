package minesweeper.teaching.drills;

import minesweeper.engine.BoardSize;

/** A rectangle of cells. */
public record Area(BoardSize board, int left, int top, int width, int height) {
    private static final int WIDTH = 9;
    private static final int HEIGHT = 7;

    /** An area starts only at every third cell, so that its middle does not give away what it was put around. */
    private static final int GRID = 3;

    static Area all(BoardSize board) {
        return new Area(board, 0, 0, board.width(), board.height());
    }

    static Area around(BoardSize board, int cell) {
        int width = Math.min(WIDTH, board.width());
        int height = Math.min(HEIGHT, board.height());
        return new Area(
                board,
                start(board.x(cell), width, board.width()),
                start(board.y(cell), height, board.height()),
                width,
                height);
    }

    private static int start(int at, int length, int side) {
        return Math.max(0, Math.min(side - length, at / GRID * GRID + GRID / 2 - length / 2));
    }

    public boolean contains(int cell) {
        int x = board.x(cell) - left;
        int y = board.y(cell) - top;
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    public boolean isAll() {
        return equals(all(board));
    }
}

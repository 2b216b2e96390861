package minesweeper.scan.grid;

import minesweeper.scan.picture.Box;

/** A side of a cell, or of a box of cells. */
public enum Side {
    LEFT(-1, 0),
    TOP(0, -1),
    RIGHT(1, 0),
    BOTTOM(0, 1);

    private final int across;
    private final int down;

    Side(int across, int down) {
        this.across = across;
        this.down = down;
    }

    boolean isUpright() {
        return across != 0;
    }

    boolean isFar() {
        return across + down > 0;
    }

    /** Returns the next side, clockwise. */
    public Side next() {
        return values()[(ordinal() + 1) % values().length];
    }

    public Side opposite() {
        return next().next();
    }

    /** Returns the column or row that is some steps outside a box. After no step, it is the box's outermost. */
    public Box line(Box cells, int steps) {
        int x = (isFar() ? cells.right() - 1 : cells.left()) + steps * across;
        int y = (isFar() ? cells.bottom() - 1 : cells.top()) + steps * down;
        return isUpright()
                ? new Box(x, cells.top(), x + 1, cells.bottom())
                : new Box(cells.left(), y, cells.right(), y + 1);
    }
}

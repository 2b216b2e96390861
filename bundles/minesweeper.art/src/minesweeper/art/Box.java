package minesweeper.art;

/** An upright rectangle in whole points. */
public record Box(int x, int y, int width, int height) {
    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    /** Returns it with every edge moved outwards. */
    public Box grown(int by) {
        return new Box(x - by, y - by, width + 2 * by, height + 2 * by);
    }
}

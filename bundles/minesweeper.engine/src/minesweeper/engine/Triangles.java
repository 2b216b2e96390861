package minesweeper.engine;

import java.util.List;

/** Triangles that count all twelve with which they share a corner. One points up where x + y is even. */
final class Triangles implements Shape {
    private static final List<Offset> POINTING_UP = Offset.drawn(".###.", "##o##", "#####");
    private static final List<Offset> POINTING_DOWN = Offset.drawn("#####", "##o##", ".###.");
    private static final Tiling TILING = new Tiling(
            0.75,
            0.75 * Math.sqrt(3),
            1,
            0,
            List.of(Tiling.Corner.all(1, 0, 2, 1, 0, 1), Tiling.Corner.all(0, 0, 2, 0, 1, 1)));

    @Override
    public String id() {
        return "triangle";
    }

    @Override
    public List<Offset> offsets(int x, int y) {
        return (x + y) % 2 == 0 ? POINTING_UP : POINTING_DOWN;
    }

    @Override
    public Tiling tiling() {
        return TILING;
    }

    @Override
    public List<BoardSize> levels() {
        return List.of(
                new BoardSize(13, 7, 10, this), new BoardSize(21, 12, 40, this), new BoardSize(35, 14, 99, this));
    }
}

package minesweeper.engine;

import java.util.List;

/** Hexagons that point up. Odd rows stand half a cell to the right. */
final class Hexagons implements Shape {
    private static final List<Offset> IN_EVEN_ROWS = Offset.drawn("##.", "#o#", "##.");
    private static final List<Offset> IN_ODD_ROWS = Offset.drawn(".##", "#o#", ".##");
    private static final Tiling TILING = new Tiling(
            0.5,
            Math.sqrt(3) / 2,
            2,
            1,
            List.of(Tiling.Corner.all(1, 0, 2, 1.0 / 3, 2, 1, 1, 4.0 / 3, 0, 1, 0, 1.0 / 3)));

    @Override
    public String id() {
        return "hex";
    }

    @Override
    public List<Offset> offsets(int x, int y) {
        return y % 2 == 0 ? IN_EVEN_ROWS : IN_ODD_ROWS;
    }

    @Override
    public Tiling tiling() {
        return TILING;
    }
}

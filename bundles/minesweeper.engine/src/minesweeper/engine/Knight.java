package minesweeper.engine;

import java.util.List;

/** Squares whose neighbours are a knight's move away. */
final class Knight implements Shape {
    private static final List<Offset> MOVES = Offset.drawn(".#.#.", "#...#", "..o..", "#...#", ".#.#.");

    @Override
    public String id() {
        return "knight";
    }

    @Override
    public List<Offset> offsets(int x, int y) {
        return MOVES;
    }

    @Override
    public Tiling tiling() {
        return Tiling.SQUARES;
    }
}

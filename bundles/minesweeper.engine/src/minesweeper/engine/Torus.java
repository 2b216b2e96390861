package minesweeper.engine;

import java.util.List;

/** Squares on a board whose opposite edges touch. */
final class Torus implements Shape {

    @Override
    public String id() {
        return "torus";
    }

    @Override
    public List<Offset> offsets(int x, int y) {
        return Squares.AROUND;
    }

    @Override
    public Tiling tiling() {
        return Tiling.SQUARES;
    }

    @Override
    public boolean wraps() {
        return true;
    }

    @Override
    public int smallestSide() {
        return 3;
    }
}

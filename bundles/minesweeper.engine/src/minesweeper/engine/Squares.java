package minesweeper.engine;

import java.util.List;

/** The classic board. */
final class Squares implements Shape {
    static final List<Offset> AROUND = Offset.drawn("###", "#o#", "###");

    @Override
    public String id() {
        return "square";
    }

    @Override
    public List<Offset> offsets(int x, int y) {
        return AROUND;
    }

    @Override
    public Tiling tiling() {
        return Tiling.SQUARES;
    }
}

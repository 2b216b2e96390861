package minesweeper.engine;

import java.util.List;
import java.util.stream.IntStream;
import minesweeper.engine.text.Texts;

/**
 * Which cells a number counts. Cells always keep their places in a table of columns and rows, and a {@link Tiling} says
 * where each is drawn. {@link Shapes} has them all.
 *
 * @noimplement A plug-in cannot add one, since the command line would not know it.
 */
public interface Shape {
    /** No cell of any shape has more neighbours, so an array of this length holds them. */
    int MOST_NEIGHBOURS = 12;

    /** The way from a cell to a neighbour, in columns and rows. */
    record Offset(int dx, int dy) {
        /** Reads a picture in which {@code o} is the cell and each {@code #} a neighbour, in the order of reading. */
        public static List<Offset> drawn(String... rows) {
            int centre = String.join("", rows).indexOf('o');
            int width = rows[0].length();
            return IntStream.range(0, width * rows.length)
                    .filter(place -> rows[place / width].charAt(place % width) == '#')
                    .mapToObj(place -> new Offset(place % width - centre % width, place / width - centre / width))
                    .toList();
        }
    }

    /** Returns the name in levels, files and the database, which is a word in lower case. */
    String id();

    /**
     * Returns the ways to a cell's neighbours, some of which may lead off the board. Each neighbour must lead back. They
     * may differ between odd and even columns and rows, and by nothing else.
     */
    List<Offset> offsets(int x, int y);

    /** Returns where its cells are drawn. */
    Tiling tiling();

    /** Tells whether a way that leads off the board comes back at the opposite edge. */
    default boolean wraps() {
        return false;
    }

    /** Returns the least width and height. On a board that wraps, no two ways may lead to one cell. */
    default int smallestSide() {
        return 1;
    }

    /** Returns the highest number that a cell can show. */
    default int mostNeighbours() {
        return Math.max(
                Math.max(offsets(0, 0).size(), offsets(1, 0).size()),
                Math.max(offsets(0, 1).size(), offsets(1, 1).size()));
    }

    /** Returns how many columns or rows away a neighbour can be. */
    default int reach() {
        int reach = 1;
        for (int parity = 0; parity < 4; parity++) {
            for (Offset way : offsets(parity % 2, parity / 2)) {
                reach = Math.max(reach, Math.max(Math.abs(way.dx()), Math.abs(way.dy())));
            }
        }
        return reach;
    }

    /** Returns its Beginner, Intermediate and Expert. */
    default List<BoardSize> levels() {
        return List.of(new BoardSize(9, 9, 10, this), new BoardSize(16, 16, 40, this), new BoardSize(30, 16, 99, this));
    }

    /** Returns the name for people. */
    default String label() {
        return Texts.of(Shape.class).get("shape." + id());
    }

    /** Returns a sentence on what a number counts. */
    default String explanation() {
        return Texts.of(Shape.class).get("shape." + id() + ".explanation");
    }
}

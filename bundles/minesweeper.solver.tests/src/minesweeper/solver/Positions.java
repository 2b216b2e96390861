package minesweeper.solver;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.Tiling;
import minesweeper.engine.play.RandomMines;

/** Positions for tests. */
public final class Positions {
    private Positions() {}

    /** Returns every shape, and one that the product does not know: twelve neighbours, up to three cells away. */
    public static List<Shape> shapes() {
        return Stream.concat(Shapes.all().stream(), Stream.of(Camel.CAMEL)).toList();
    }

    private enum Camel implements Shape {
        CAMEL;

        private static final List<Offset> WAYS =
                Offset.drawn("..#.#..", ".......", "#..#..#", "..#o#..", "#..#..#", ".......", "..#.#..");

        @Override
        public String id() {
            return "camel";
        }

        @Override
        public List<Offset> offsets(int x, int y) {
            return WAYS;
        }

        @Override
        public Tiling tiling() {
            return Tiling.SQUARES;
        }
    }

    /** Reads rows of digits, {@code ?} and {@code F}. */
    public static Position of(int mines, String... rows) {
        return of(Shapes.SQUARE, mines, rows);
    }

    public static Position of(Shape shape, int mines, String... rows) {
        String cells = String.join("", rows);
        byte[] values = new byte[cells.length()];
        for (int cell = 0; cell < values.length; cell++) {
            values[cell] = (byte) Position.SIGNS.indexOf(cells.charAt(cell));
        }
        return new Position(new BoardSize(rows[0].length(), rows.length, mines, shape), values);
    }

    /** Reads a line {@code WxH/M} and then the rows. */
    public static Position parse(List<String> lines) {
        return of(BoardSize.parse(lines.get(0)).mines(), lines.stream().skip(1).toArray(String[]::new));
    }

    /** Opens the chosen cells of a field, but for its mines. */
    public static Position showing(Minefield field, IntPredicate chosen) {
        byte[] values = new byte[field.size().cells()];
        for (int cell = 0; cell < values.length; cell++) {
            values[cell] = chosen.test(cell) && !field.isMine(cell) ? (byte) field.number(cell) : Position.COVERED;
        }
        return new Position(field.size(), values);
    }

    /** Opens a random share of the safe cells of a random field. */
    public static Position scattered(BoardSize size, double share, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return showing(RandomMines.safeStart(size, 0, random.nextLong()), cell -> random.nextDouble() < share);
    }

    /** Returns a possible position that is small enough for {@link BruteForce}. */
    public static Position small(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int width = random.nextInt(1, 8);
        int height = random.nextInt(2, Math.min(20 / width, 6) + 1);
        BoardSize size = new BoardSize(width, height, random.nextInt(width * height / 2 + 1));
        return scattered(size, random.nextDouble(0.1, 0.8), random.nextLong());
    }

    /** Returns a board of up to 20 cells and of any shape, down to the smallest. */
    public static BoardSize smallBoard(SplittableRandom random) {
        Shape shape = shapes().get(random.nextInt(shapes().size()));
        int least = shape.smallestSide();
        int width = random.nextInt(least, Math.min(20 / least, 7) + 1);
        int height = random.nextInt(least, Math.min(20 / width, 6) + 1);
        return new BoardSize(width, height, random.nextInt(width * height * 3 / 4 + 1), shape);
    }

    /** As {@link #small}, of any shape. */
    public static Position smallOfAnyShape(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return scattered(smallBoard(random), random.nextDouble(0.1, 0.9), random.nextLong());
    }
}

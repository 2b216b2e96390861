package minesweeper.solver;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.RandomMines;

/** Positions for tests. */
public final class Positions {
    private Positions() {}

    /** Reads rows of digits, {@code ?} and {@code F}. */
    public static Position of(int mines, String... rows) {
        String cells = String.join("", rows);
        byte[] values = new byte[cells.length()];
        for (int cell = 0; cell < values.length; cell++) {
            values[cell] = (byte) Position.SIGNS.indexOf(cells.charAt(cell));
        }
        return new Position(new BoardSize(rows[0].length(), rows.length, mines), values);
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
}

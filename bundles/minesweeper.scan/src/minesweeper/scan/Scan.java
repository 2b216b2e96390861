package minesweeper.scan;

import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.scan.extent.StandardSizes;
import minesweeper.scan.naming.Reading;
import minesweeper.scan.naming.Signs;
import minesweeper.scan.picture.Box;

/** A board as it was read from a picture. Cells are numbered row by row, from 0. Immutable. */
public final class Scan {

    private final Reading reading;
    private final OptionalInt counter;

    Scan(Reading reading, OptionalInt counter) {
        this.reading = reading;
        this.counter = counter;
    }

    /** Returns the usual mine count of a board of this size, upright or on its side. */
    public static OptionalInt standardMines(int width, int height) {
        return StandardSizes.mines(width, height);
    }

    public int width() {
        return reading.grid().width();
    }

    public int height() {
        return reading.grid().height();
    }

    /** Returns the board's pixels, which may reach a little outside the picture. */
    public Box box() {
        return reading.grid().box();
    }

    /** Returns the rows in the characters {@code 0-8}, {@code ?} for covered, {@code F} and {@code *} for a shown mine. */
    public List<String> rows() {
        StringBuilder cells = new StringBuilder();
        for (byte sign : reading.signs()) {
            cells.append(Signs.CHARACTERS.charAt(sign));
        }
        return IntStream.range(0, height())
                .mapToObj(y -> cells.substring(y * width(), (y + 1) * width()))
                .toList();
    }

    /** Returns what the mine counter shows, which can be negative. */
    public OptionalInt counter() {
        return counter;
    }

    /** Returns the count of all mines: the counter and the flags if the board has room for them, or else the standard. */
    public OptionalInt mines() {
        int unopened = count(Signs.COVERED) + count(Signs.FLAG) + count(Signs.MINE);
        int most = Math.min(unopened, reading.grid().cells() - 1);
        IntStream counted = counter.stream().map(left -> left + count(Signs.FLAG));
        return IntStream.concat(counted, standardMines(width(), height()).stream())
                .filter(mines -> mines >= Math.max(1, count(Signs.MINE)) && mines <= most)
                .findFirst();
    }

    private int count(byte sign) {
        byte[] signs = reading.signs();
        return (int) IntStream.range(0, signs.length)
                .filter(cell -> signs[cell] == sign)
                .count();
    }

    /** Returns the cells that may have been misread, in order. */
    public int[] doubtful() {
        return reading.doubtful().stream().toArray();
    }

    /**
     * Returns a number for each cell, the same for cells that look alike. A cell at the edge that is doubted while its
     * look-alikes are not gets a number of its own, since the fault is the crop's.
     */
    public int[] looks() {
        int[] looks = reading.looks();
        BitSet trusted = new BitSet();
        IntStream.range(0, looks.length)
                .filter(cell -> !reading.doubtful().get(cell))
                .forEach(cell -> trusted.set(looks[cell]));
        return IntStream.range(0, looks.length)
                .map(cell -> reading.doubtful().get(cell) && isAtTheEdge(cell) && trusted.get(looks[cell])
                        ? looks.length + cell
                        : looks[cell])
                .toArray();
    }

    private boolean isAtTheEdge(int cell) {
        int x = cell % width();
        int y = cell / width();
        return x == 0 || y == 0 || x == width() - 1 || y == height() - 1;
    }

    /** Tells whether the picture is of a game that is lost. */
    public boolean showsMines() {
        return count(Signs.MINE) > 0;
    }

    /**
     * Returns the position. A shown mine is a covered cell in it, as it was before the game ended.
     *
     * @throws IllegalArgumentException with a message for the player, if the board cannot hold that many mines
     */
    public Position position(int mines) {
        byte[] values = reading.signs().clone();
        for (int cell = 0; cell < values.length; cell++) {
            values[cell] = values[cell] < Signs.COVERED
                    ? values[cell]
                    : values[cell] == Signs.FLAG ? Position.FLAGGED : Position.COVERED;
        }
        return new Position(new BoardSize(width(), height(), mines), values);
    }
}

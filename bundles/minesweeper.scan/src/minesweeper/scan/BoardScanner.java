package minesweeper.scan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import minesweeper.scan.counter.CounterReader;
import minesweeper.scan.extent.Cuts;
import minesweeper.scan.extent.WholeBoard;
import minesweeper.scan.grid.Borders;
import minesweeper.scan.grid.CellGrid;
import minesweeper.scan.grid.GridFinder;
import minesweeper.scan.grid.PrintedGrids;
import minesweeper.scan.naming.Reading;
import minesweeper.scan.naming.Signs;
import minesweeper.scan.picture.Box;
import minesweeper.scan.picture.Picture;

/** Turns a picture into a position. */
public final class BoardScanner {
    /** A second board must make this much more sense to be preferred to one on its left. */
    private static final double CLEARLY_BETTER = 1.15;
    /** So many numbers hardly fit by chance. */
    private static final int CONVINCING = 6;
    /** A grid that makes less sense is no part of a board. */
    private static final int HOPELESS = -6;

    private BoardScanner() {}

    /** Reads the board of a picture; of several, the one that shows most. May be called from several threads at once. */
    public static Scan scan(Picture picture) throws ScanException {
        List<Reading> boards = new ArrayList<>();
        Borders borders = new Borders(picture);
        for (CellGrid grid : new GridFinder(borders).grids()) {
            read(picture, borders, grid, boards).filter(BoardScanner::isBoard).ifPresent(boards::add);
        }
        if (boards.stream().noneMatch(BoardScanner::isConvincing)) {
            for (CellGrid grid : PrintedGrids.find(picture)) {
                if (boards.stream().noneMatch(board -> board.grid().holds(grid))) {
                    read(picture, borders, borders.snapped(grid), boards)
                            .filter(board -> board.sense() >= CONVINCING && isBoard(board))
                            .ifPresent(boards::add);
                }
            }
        }
        Reading best = boards.stream()
                .filter(board -> boards.stream().noneMatch(other -> replaces(other, board)))
                .reduce(BoardScanner::preferred)
                .orElseThrow(() -> new ScanException("noBoard"));
        return new Scan(Cuts.doubted(best, borders), CounterReader.read(picture, best.grid()));
    }

    private static Optional<Reading> read(Picture picture, Borders borders, CellGrid grid, List<Reading> boards) {
        if (boards.stream().anyMatch(board -> settles(board, grid))) {
            return Optional.empty();
        }
        return Reading.of(picture, grid)
                .map(part -> part.sense() < HOPELESS ? part : WholeBoard.from(part, picture, borders));
    }

    /** No grid that cuts through the cells reads so well. */
    private static boolean isConvincing(Reading reading) {
        return reading.sense() >= Math.max(CONVINCING, 8 * reading.doubtful().cardinality());
    }

    /** Tells whether a grid over the same cells as a board is not worth reading. */
    private static boolean settles(Reading board, CellGrid grid) {
        return isConvincing(board)
                && overlap(board.grid(), grid)
                && (board.doubtful().isEmpty() || !grid.holds(board.grid()));
    }

    /** With no number to go by, only its size tells a new game from a table or a tiled floor. */
    private static boolean isBoard(Reading reading) {
        CellGrid grid = reading.grid();
        return reading.sense() > 0 && !isTable(reading)
                || reading.sense() == 0
                        && Scan.standardMines(grid.width(), grid.height()).isPresent();
    }

    private static boolean overlap(CellGrid one, CellGrid other) {
        return 2 * one.box().within(other.box()).area()
                > Math.min(one.box().area(), other.box().area());
    }

    /** Of two grids over the same cells, one is wrong. */
    private static boolean replaces(Reading one, Reading other) {
        return overlap(one.grid(), other.grid()) && one.merit() > other.merit();
    }

    private static Reading preferred(Reading one, Reading other) {
        Box first = one.grid().box();
        Box second = other.grid().box();
        double handicap = first.right() <= second.left()
                ? CLEARLY_BETTER
                : second.right() <= first.left() ? 1 / CLEARLY_BETTER : 1;
        return other.sense() > one.sense() * handicap ? other : one;
    }

    /** Some digits of a sudoku fit by chance, but they leave many doubts, and high ones are as common as low ones. */
    private static boolean isTable(Reading reading) {
        byte[] signs = reading.signs();
        int[] numbers = IntStream.range(0, signs.length)
                .map(cell -> signs[cell])
                .filter(sign -> sign > 0 && sign < Signs.COVERED)
                .toArray();
        return reading.doubtful().cardinality() > reading.sense()
                && 4 * IntStream.of(numbers).filter(number -> number > 4).count() > numbers.length;
    }
}

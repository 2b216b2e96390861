package minesweeper.scan;

import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.scan.counter.CounterReader;
import minesweeper.scan.grid.Grid;
import minesweeper.scan.grid.GridFinder;
import minesweeper.scan.naming.Reading;
import minesweeper.scan.picture.Box;
import minesweeper.scan.picture.Picture;

/** Turns a picture into a position. */
public final class BoardScanner {
    /** A second board must make this much more sense to be preferred to one on its left. */
    private static final double CLEARLY_BETTER = 1.15;

    private BoardScanner() {}

    /** Reads the board of a picture; of several, the one that shows most. May be called from several threads at once. */
    public static Scan scan(Picture picture) throws ScanException {
        List<Reading> boards = new GridFinder(picture)
                .grids().stream()
                        .filter(grid -> Math.max(grid.width(), grid.height()) <= BoardSize.MAX_SIDE)
                        .flatMap(grid -> Reading.of(picture, grid).stream())
                        .filter(BoardScanner::isBoard)
                        .toList();
        Reading best = boards.stream().reduce(BoardScanner::better).orElseThrow(() -> new ScanException("noBoard"));
        return new Scan(best, CounterReader.read(picture, best.grid()));
    }

    /** With no number to go by, only its size tells a new game from a table or a tiled floor. */
    private static boolean isBoard(Reading reading) {
        Grid grid = reading.grid();
        return reading.sense() > 0
                || reading.sense() == 0
                        && Scan.standardMines(grid.width(), grid.height()).isPresent();
    }

    private static Reading better(Reading one, Reading other) {
        Box first = one.grid().box();
        Box second = other.grid().box();
        double handicap = first.right() <= second.left()
                ? CLEARLY_BETTER
                : second.right() <= first.left() ? 1 / CLEARLY_BETTER : 1;
        return other.sense() > one.sense() * handicap ? other : one;
    }
}

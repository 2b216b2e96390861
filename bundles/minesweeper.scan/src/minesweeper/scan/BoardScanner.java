package minesweeper.scan;

import java.util.ArrayList;
import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.scan.counter.CounterReader;
import minesweeper.scan.grid.CellGrid;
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
        List<Reading> boards = new ArrayList<>();
        for (CellGrid grid : new GridFinder(picture).grids()) {
            boolean settled = boards.stream().anyMatch(board -> board.isFlawless() && overlap(board.grid(), grid));
            if (!settled && Math.max(grid.width(), grid.height()) <= BoardSize.MAX_SIDE) {
                Reading.of(picture, grid).filter(BoardScanner::isBoard).ifPresent(boards::add);
            }
        }
        Reading best = boards.stream()
                .filter(board -> boards.stream().noneMatch(other -> replaces(other, board)))
                .reduce(BoardScanner::preferred)
                .orElseThrow(() -> new ScanException("noBoard"));
        return new Scan(best, CounterReader.read(picture, best.grid()));
    }

    /** With no number to go by, only its size tells a new game from a table or a tiled floor. */
    private static boolean isBoard(Reading reading) {
        CellGrid grid = reading.grid();
        return reading.sense() > 0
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
}

package minesweeper.ui.board.canvas;

import java.util.function.IntFunction;
import minesweeper.engine.BoardSize;
import org.eclipse.swt.graphics.Point;

/**
 * What a panel would show if it had the room.
 *
 * @param cell the side of a cell, or {@link #ANY_CELL} to fill the room
 * @param insists the player has zoomed, and would rather scroll than have smaller cells
 * @param step what a cell's side must be a multiple of to cover whole device pixels
 * @param caption the height of the words under the board, or 0
 * @param tight the window holds nothing else, so there are no margins
 * @param side gives the size of what stands beside the board, for the most height that it may have
 */
record Wishes(
        BoardSize size, int cell, boolean insists, int step, int caption, boolean tight, IntFunction<Point> side) {
    static final int ANY_CELL = 0;
    static final IntFunction<Point> NO_SIDE = height -> new Point(0, 0);

    /** A board that fills its room shrinks to this before anything else has to go. */
    private static final int COMFORTABLE_CELL = 16;

    private static final int LARGEST_FITTED_CELL = 56;

    private static final int SCROLLING_CELL = 20;

    Wishes withCell(int newCell) {
        return new Wishes(size, newCell, insists, step, caption, tight, side);
    }

    Wishes withoutSide() {
        return new Wishes(size, cell, insists, step, caption, tight, NO_SIDE);
    }

    /** Returns the cell for which everything else gives way. */
    int comfortableCell() {
        return cell == ANY_CELL ? COMFORTABLE_CELL : largestCell();
    }

    int scrollingCell() {
        return cell == ANY_CELL ? SCROLLING_CELL : largestCell();
    }

    /** Returns the largest wanted cell at which the whole board fits, or 0 if it has to scroll. */
    int fittingCell(int width, int height) {
        int smallest = insists ? cell : FrameMetrics.SMALLEST_CELL;
        for (int tried = largestCell(); tried >= smallest; tried -= step) {
            FrameMetrics metrics = new FrameMetrics(size, tried);
            if (metrics.width(size.width()) <= width && metrics.height(size.height()) <= height) {
                return tried;
            }
        }
        return 0;
    }

    private int largestCell() {
        return cell == ANY_CELL ? LARGEST_FITTED_CELL : insists ? cell : cell / step * step;
    }
}

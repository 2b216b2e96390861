package minesweeper.ui.coach.charts;

import java.util.List;
import java.util.function.IntFunction;
import minesweeper.coach.time.TimeMap;
import minesweeper.engine.BoardSize;
import minesweeper.solver.hints.Words;
import minesweeper.ui.board.draw.Pens;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** Draws a map of time over a board: a disc for each place, whose area is its time. Red is lost, and blue gained. */
public final class MapDiscs {
    /** The largest disc's diameter, in cells. */
    private static final double LARGEST = 3.2;

    /** A game whose worst place took less has smaller discs throughout. */
    private static final double FULL_MS = 1500;

    private static final double LEAST_MS = 100;
    private static final int MOST_SPOTS = 2000;

    private MapDiscs() {}

    /** Takes where each cell is painted. */
    public static void paint(GC gc, TimeMap map, IntFunction<Rectangle> cells) {
        List<TimeMap.Spot> spots = map.spots().stream()
                .filter(spot -> Math.abs(spot.ms()) >= LEAST_MS)
                .limit(MOST_SPOTS)
                .toList();
        double fullMs =
                Math.max(FULL_MS, spots.isEmpty() ? 0 : Math.abs(spots.get(0).ms()));

        BoardSize size = map.size();
        Rectangle board = cells.apply(0).union(cells.apply(size.cells() - 1));
        Font before = gc.getFont();
        gc.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        gc.setAntialias(SWT.ON);
        gc.setForeground(Pens.color(0xFFFFFF));
        // The largest last, so that their figures are on top.
        for (int i = spots.size() - 1; i >= 0; i--) {
            double ms = spots.get(i).ms();
            Rectangle cell = cells.apply(spots.get(i).cell());
            int across = (int) Math.round(cell.width * LARGEST * Math.sqrt(Math.abs(ms) / fullMs));
            int x = within(cell.x + (cell.width - across) / 2, board.x, board.x + board.width - across);
            int y = within(cell.y + (cell.height - across) / 2, board.y, board.y + board.height - across);
            gc.setBackground(Pens.color(ms > 0 ? Colours.RED : Colours.BLUE));
            gc.setAlpha(215);
            gc.fillOval(x, y, across, across);
            gc.setAlpha(255);
            String figure = Words.seconds(Math.round(Math.abs(ms)));
            Point extent = gc.stringExtent(figure);
            if (extent.x + 2 <= across) {
                gc.drawString(figure, x + (across - extent.x) / 2, y + (across - extent.y) / 2, true);
            }
        }
        gc.setFont(before);
    }

    private static int within(int value, int least, int most) {
        return Math.max(least, Math.min(most, value));
    }
}

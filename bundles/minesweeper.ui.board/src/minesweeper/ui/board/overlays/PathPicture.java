package minesweeper.ui.board.overlays;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import minesweeper.ui.board.PointerPath;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** A long stretch of the pointer's path as pixels. Unlike a line it can be drawn in a job, in time that grows evenly. */
final class PathPicture {
    /**
     * The canvas that a picture covers.
     *
     * @param grid where the board lies on it, as {@link BoardView#grid} has it
     * @param zoom the screen's, in percent
     */
    record Area(Point size, Rectangle grid, int zoom) {
        double pixels(double points) {
            return points * zoom / 100;
        }
    }

    private static final int POINTS_BETWEEN_POLLS = 4096;

    private final int width;
    private final int height;
    private final double radius;
    private final byte[] alphas;

    private PathPicture(Area area) {
        width = (int) Math.round(area.pixels(area.size().x));
        height = (int) Math.round(area.pixels(area.size().y));
        radius = PathLine.WIDTH * area.zoom() / 200.0;
        alphas = new byte[width * height];
    }

    /** Draws the points from the start of the clock up to one, and reports the share that is done. */
    static ImageData draw(PointerPath path, int end, Area area, DoubleConsumer progress, BooleanSupplier cancelled) {
        PathPicture picture = new PathPicture(area);
        double lastX = Double.NaN;
        double lastY = Double.NaN;
        for (int point = path.start(); point < end; point++) {
            if (point % POINTS_BETWEEN_POLLS == 0) {
                if (cancelled.getAsBoolean()) {
                    break;
                }
                progress.accept((double) point / end);
            }
            if (path.isOnBoard(point)) {
                double x = area.pixels(area.grid().x + path.x(point) * area.grid().width);
                double y = area.pixels(area.grid().y + path.y(point) * area.grid().height);
                if (!Double.isNaN(lastX)) {
                    picture.line(lastX, lastY, x, y);
                }
                lastX = x;
                lastY = y;
            }
        }
        return picture.toImage();
    }

    /** Walks the longer direction, and at each pixel of it covers the line's thickness in the other. */
    private void line(double fromX, double fromY, double toX, double toY) {
        boolean flat = Math.abs(toX - fromX) >= Math.abs(toY - fromY);
        double from = flat ? fromX : fromY;
        double to = flat ? toX : toY;
        double beside = flat ? fromY : fromX;
        double slope = from == to ? 0 : ((flat ? toY : toX) - beside) / (to - from);
        double reach = radius * Math.sqrt(1 + slope * slope);
        int last = Math.min((flat ? width : height) - 1, (int) Math.floor(Math.max(from, to)));
        for (int along = Math.max(0, (int) Math.min(from, to)); along <= last; along++) {
            double middle = beside + slope * (along + 0.5 - from);
            cover(flat, along, middle - reach, middle + reach);
        }
    }

    private void cover(boolean flat, int along, double from, double to) {
        int limit = flat ? height : width;
        for (int across = Math.max(0, (int) from); across < to && across < limit; across++) {
            int alpha = (int) (PathLine.ALPHA * (Math.min(to, across + 1) - Math.max(from, across)));
            int pixel = flat ? across * width + along : along * width + across;
            alphas[pixel] = (byte) Math.max(alphas[pixel] & 0xFF, alpha);
        }
    }

    private ImageData toImage() {
        ImageData image = new ImageData(width, height, 24, new PaletteData(0xFF0000, 0xFF00, 0xFF));
        int[] row = new int[width];
        Arrays.fill(row, PathLine.COLOUR);
        for (int y = 0; y < height; y++) {
            image.setPixels(0, y, width, row, 0);
        }
        image.alphaData = alphas;
        return image;
    }
}

package minesweeper.ui.board.overlays;

import java.util.Optional;
import java.util.stream.IntStream;
import minesweeper.ui.board.PointerPath;
import minesweeper.ui.board.draw.Pens;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** A stretch of the pointer's path, as a line over the cells. */
final class PathLine {
    static final int COLOUR = 0xF2600C;
    static final int ALPHA = 170;
    static final int WIDTH = 2;

    /** The most points that are drawn as a line. Some thousands take a frame, and the cost grows faster than they do. */
    static final int MOST_POINTS = 2000;

    private static final int ROOM_FOR_POINTER = 30;

    private final int[] points;

    /** Takes the points from one up to the latest. The origin is the board's {@link BoardView#grid}. */
    PathLine(PointerPath path, int from, Rectangle origin) {
        IntStream.Builder places = IntStream.builder();
        for (int point = Math.max(from, path.size() - MOST_POINTS); point < path.size(); point++) {
            if (path.isOnBoard(point)) {
                places.add(origin.x + (int) (path.x(point) * origin.width));
                places.add(origin.y + (int) (path.y(point) * origin.height));
            }
        }
        points = places.build().toArray();
    }

    Optional<Point> end() {
        return points.length == 0
                ? Optional.empty()
                : Optional.of(new Point(points[points.length - 2], points[points.length - 1]));
    }

    /** Returns the area of the line and of a pointer drawn at its end. */
    Optional<Rectangle> bounds() {
        return end().map(end -> {
            Rectangle box = new Rectangle(end.x - 3, end.y - 3, ROOM_FOR_POINTER, ROOM_FOR_POINTER);
            for (int i = 0; i < points.length; i += 2) {
                box.add(new Rectangle(points[i] - 3, points[i + 1] - 3, 6, 6));
            }
            return box;
        });
    }

    void paint(GC gc) {
        gc.setAntialias(SWT.ON);
        gc.setAlpha(ALPHA);
        gc.setForeground(Pens.color(COLOUR));
        gc.setLineAttributes(new LineAttributes(WIDTH, SWT.CAP_ROUND, SWT.JOIN_ROUND));
        gc.drawPolyline(points);
        gc.setAlpha(255);
    }
}

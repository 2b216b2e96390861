package minesweeper.ui.board.chooser;

import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Shape;
import minesweeper.engine.geometry.Geometry;
import minesweeper.ui.board.canvas.Look;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Point;

/** A small picture of a shape: one cell, and those that its number counts. */
final class ShapePicture {
    static final Point SIZE = new Point(44, 36);

    /** It is laid out large and drawn scaled, since small steps would round. */
    private static final int CELL = 120;

    private ShapePicture() {}

    static void paint(GC gc, Shape shape, Look look, Point corner) {
        BoardSize size = patchOf(shape);
        Geometry geometry = new Geometry(size, CELL);
        int cell = shape.wraps() ? 0 : size.cell(size.width() / 2, size.height() / 2);
        float width = geometry.widthOf(size.width());
        float height = geometry.heightOf(size.height());
        float scale = Math.min(SIZE.x / width, SIZE.y / height);
        float left = corner.x + (SIZE.x - scale * width) / 2;
        float top = corner.y + (SIZE.y - scale * height) / 2;
        gc.setAntialias(SWT.ON);
        gc.setForeground(look.backdrop());
        for (int other = 0; other < size.cells(); other++) {
            double[] points = geometry.outline(geometry.placeOf(other));
            Path outline = new Path(gc.getDevice());
            outline.moveTo(left + scale * (float) points[0], top + scale * (float) points[1]);
            for (int i = 2; i < points.length; i += 2) {
                outline.lineTo(left + scale * (float) points[i], top + scale * (float) points[i + 1]);
            }
            outline.close();
            gc.setBackground(
                    other == cell ? look.text() : size.isNear(cell, other) ? look.accent() : look.button(true));
            gc.fillPath(outline);
            gc.drawPath(outline);
            outline.dispose();
        }
    }

    /** Returns a board just large enough for all neighbours of one cell, and if it wraps for a gap between them. */
    private static BoardSize patchOf(Shape shape) {
        int spare = shape.wraps() ? 2 : 1;
        List<Shape.Offset> ways = shape.offsets(0, 0);
        return new BoardSize(
                2 * ways.stream().mapToInt(way -> Math.abs(way.dx())).max().orElse(0) + spare,
                2 * ways.stream().mapToInt(way -> Math.abs(way.dy())).max().orElse(0) + spare,
                0,
                shape);
    }
}

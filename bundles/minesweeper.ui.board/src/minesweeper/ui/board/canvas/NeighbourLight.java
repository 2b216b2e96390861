package minesweeper.ui.board.canvas;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import minesweeper.engine.Shape;
import minesweeper.engine.play.Game;
import minesweeper.ui.board.Outline;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** Lights up the cells that a number counts, while it is pointed at. On the classic board everybody knows them. */
final class NeighbourLight {
    private static final Point OUTSIDE = new Point(-1, -1);

    private enum Part {
        ON_COVER,
        ON_FLOOR,
        RIM
    }

    private final BoardCanvas canvas;
    private final Sprites sprites;
    private Point pointer = OUTSIDE;
    private int cursor = Game.NO_CELL;
    private int[] lit = {};

    NeighbourLight(BoardCanvas canvas, Sprites sprites) {
        this.canvas = canvas;
        this.sprites = sprites;
        canvas.addListener(SWT.MouseMove, event -> point(new Point(event.x, event.y)));
        canvas.addListener(SWT.MouseExit, event -> point(OUTSIDE));
    }

    /** Follows the keyboard's cursor, or the pointer again after {@link Game#NO_CELL}. */
    void followCursor(int cell) {
        cursor = cell;
        update();
    }

    void update() {
        int[] now = neighbours();
        if (!Arrays.equals(lit, now)) {
            Arrays.stream(lit).forEach(canvas::redrawCell);
            Arrays.stream(now).forEach(canvas::redrawCell);
            lit = now;
        }
    }

    /** Goes under marks and odds, whose colours mean something. */
    void paintTints(GC gc, Rectangle area) {
        paint(gc, area, cell -> canvas.tiles().at(cell).isRaised() ? Part.ON_COVER : Part.ON_FLOOR);
    }

    /** Goes over them, since they may fill the cell. */
    void paintRims(GC gc, Rectangle area) {
        paint(gc, area, cell -> Part.RIM);
    }

    private void paint(GC gc, Rectangle area, IntFunction<Part> parts) {
        for (int cell : lit) {
            for (Outline outline : canvas.viewport().outlines(cell)) {
                Rectangle box = outline.bounds();
                if (area.intersects(box)) {
                    Outline form = outline.moved(-box.x, -box.y);
                    Part part = parts.apply(cell);
                    sprites.cutOut(List.of(form, part), new Point(box.width, box.height), art -> draw(art, form, part))
                            .paintAt(gc, box.x, box.y, box.width, box.height);
                }
            }
        }
    }

    private void draw(GC gc, Outline outline, Part part) {
        if (part == Part.RIM) {
            float rim = Math.max(1, Math.round(outline.diameter() / 36));
            gc.setForeground(canvas.look().accent());
            gc.setLineAttributes(new LineAttributes(rim, SWT.CAP_FLAT, SWT.JOIN_ROUND));
            outline.inset(rim / 2).draw(gc);
        } else {
            // Any stronger, and an opened cell would look covered.
            gc.setAlpha(part == Part.ON_COVER ? 95 : 22);
            gc.setBackground(canvas.look().accent());
            outline.inset(0.5).fill(gc);
        }
    }

    private void point(Point at) {
        pointer = at;
        update();
    }

    private int[] neighbours() {
        Viewport view = canvas.viewport();
        if (view.size().isSquare()) {
            return new int[0];
        }
        int cell = cursor == Game.NO_CELL ? view.cellAt(pointer.x, pointer.y) : cursor;
        if (cell == Game.NO_CELL
                || cell >= view.size().cells()
                || canvas.tiles().at(cell).number() <= 0) {
            return new int[0];
        }
        int[] around = new int[Shape.MOST_NEIGHBOURS];
        return Arrays.copyOf(around, view.size().neighbours(cell, around));
    }
}

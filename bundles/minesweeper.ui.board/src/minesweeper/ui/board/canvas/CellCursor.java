package minesweeper.ui.board.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Game;
import minesweeper.ui.board.Outline;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;

/** The cell that keys act on. It jumps to the pointer when that moves, and shows only while keys steer it. */
public final class CellCursor {
    private static final Point OUTSIDE = new Point(-1, -1);

    private final BoardCanvas canvas;
    private final List<Runnable> listeners = new ArrayList<>();
    private Point pointer = OUTSIDE;
    private int column;
    private int row;
    private boolean visible;

    public CellCursor(BoardCanvas canvas) {
        this.canvas = canvas;
        canvas.addLayer((gc, cells) -> paintBand(gc, 0, 2));
        // A hint's frame covers that band, and this one shows inside both.
        canvas.setTopLayer(gc -> paintBand(gc, 2, 1));
        canvas.addListener(SWT.MouseMove, this::followPointer);
        canvas.addListener(SWT.MouseExit, event -> pointer = OUTSIDE);
        canvas.addViewportListener(() -> {
            if (!visible) {
                placeUnderPointer();
            }
        });
    }

    public int cell() {
        BoardSize size = canvas.viewport().size();
        return size.cell(Math.min(column, size.width() - 1), Math.min(row, size.height() - 1));
    }

    /** Adds a listener for moves made by key. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    /** Goes back to the top left for a new game, unless the player is aiming with the pointer. */
    public void restart() {
        boolean aimed = !visible;
        place(0, false);
        if (aimed) {
            placeUnderPointer();
        }
    }

    /**
     * Gives a key's action the cell. If the player cannot know which that is, the cursor shows itself first, and on a
     * covered cell of a board that has begun, that is all that happens.
     */
    public void act(IntConsumer action) {
        boolean aimed = visible || canvas.viewport().cellAt(pointer.x, pointer.y) != Game.NO_CELL;
        if (!aimed) {
            moveTo(cell());
        }
        if (aimed
                || isOpen(cell())
                || IntStream.range(0, canvas.tiles().size().cells()).noneMatch(this::isOpen)) {
            canvas.reveal(cell());
            action.accept(cell());
        }
    }

    private boolean isOpen(int cell) {
        return canvas.tiles().at(cell).number() >= 0;
    }

    public void moveBy(int columns, int rows) {
        BoardSize size = canvas.viewport().size();
        int x = size.x(cell()) + columns;
        int y = size.y(cell()) + rows;
        // A single step leads across the edge of a board that wraps. A jump still ends there.
        if (size.shape().wraps() && Math.abs(columns) + Math.abs(rows) == 1) {
            moveTo(size.cell(Math.floorMod(x, size.width()), Math.floorMod(y, size.height())));
        } else {
            moveTo(size.cell(Math.max(0, Math.min(size.width() - 1, x)), Math.max(0, Math.min(size.height() - 1, y))));
        }
    }

    public void moveTo(int target) {
        place(target, true);
        canvas.reveal(cell());
        listeners.forEach(Runnable::run);
    }

    private void followPointer(Event event) {
        Point now = new Point(event.x, event.y);
        // Windows repeats a move event when a window appears, though the pointer stands still.
        if (!now.equals(pointer)) {
            pointer = now;
            placeUnderPointer();
        }
    }

    private void placeUnderPointer() {
        int under = canvas.viewport().cellAt(pointer.x, pointer.y);
        if (under != Game.NO_CELL) {
            place(under, false);
        }
    }

    private void place(int cell, boolean shown) {
        if (visible) {
            canvas.redrawCell(cell());
        }
        column = canvas.viewport().size().x(cell);
        row = canvas.viewport().size().y(cell);
        visible = shown;
        canvas.light().followCursor(shown ? cell : Game.NO_CELL);
        if (visible) {
            canvas.redrawCell(cell);
        }
    }

    /** Draws a band inside the cell's edge. Its start and its width are counted in twentieths of the cell. */
    private void paintBand(GC gc, int start, int width) {
        if (visible) {
            for (Outline outline : canvas.viewport().outlines(cell())) {
                int unit = Math.max(1, (int) outline.diameter() / 20);
                gc.setAlpha(255);
                gc.setForeground(canvas.look().accent());
                gc.setLineAttributes(new LineAttributes(width * unit));
                outline.inset((start + width / 2f) * unit).draw(gc);
            }
        }
    }
}

package minesweeper.ui.board.input;

import minesweeper.engine.play.Game;
import minesweeper.ui.board.Outline;
import minesweeper.ui.board.canvas.BoardCanvas;
import minesweeper.ui.board.canvas.Viewport;
import minesweeper.ui.services.jobs.UiTimer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** Times a press on a cell, and draws a ring around it that closes when the press has become a long one. */
public final class LongPress {
    private static final int LONG_MS = 450;

    /** A tap is over before the ring shows. */
    private static final int RING_AFTER_MS = 130;

    private static final int FRAME_MS = 16;

    /** The ring has to show around a fingertip. */
    private static final int LEAST_RADIUS = 26;

    private static final int LINE = 5;

    private final BoardCanvas canvas;
    private final UiTimer timer;
    private final Runnable whenLong;
    private boolean layered;
    private int cell = Game.NO_CELL;
    private Point place = new Point(0, 0);
    private long startedAt;

    public LongPress(BoardCanvas canvas, Runnable whenLong) {
        this.canvas = canvas;
        this.whenLong = whenLong;
        timer = new UiTimer(canvas.getDisplay(), this::advance);
        canvas.addListener(SWT.Dispose, event -> timer.cancel());
    }

    public void start(int pressed, Point onCanvas) {
        if (!layered) {
            // Only now, so that it costs nothing to a player who never uses flag mode.
            layered = true;
            canvas.addLayer((gc, cells) -> paint(gc));
        }
        cell = pressed;
        place = onCanvas;
        startedAt = System.nanoTime();
        redrawRing();
        timer.start(RING_AFTER_MS);
    }

    public boolean isWaiting() {
        return cell != Game.NO_CELL;
    }

    /** Tells whether the pointer has left the cell, and by more than a resting finger wobbles. */
    public boolean isLeftFor(Point onCanvas) {
        return canvas.viewport().cellAt(onCanvas.x, onCanvas.y) != cell
                && Math.hypot(onCanvas.x - place.x, onCanvas.y - place.y)
                        > canvas.viewport().cellSize() / 2.0;
    }

    public void stop() {
        if (isWaiting()) {
            redrawRing();
            cell = Game.NO_CELL;
            timer.cancel();
        }
    }

    private long heldMs() {
        return (System.nanoTime() - startedAt) / 1_000_000;
    }

    private void advance() {
        if (heldMs() >= LONG_MS) {
            stop();
            whenLong.run();
        } else {
            redrawRing();
            timer.start(FRAME_MS);
        }
    }

    /** Returns the outline under the finger, which on a board that wraps may be the cell's copy. */
    private Outline outline() {
        Viewport view = canvas.viewport();
        return view.outlineAt(place.x, place.y)
                .filter(view.outlines(cell)::contains)
                .orElseGet(() -> view.outline(cell));
    }

    private Rectangle ring() {
        Rectangle box = outline().square();
        int radius = Math.max(LEAST_RADIUS, outline().bounds().width * 9 / 10);
        return new Rectangle(box.x + box.width / 2 - radius, box.y + box.height / 2 - radius, 2 * radius, 2 * radius);
    }

    private void redrawRing() {
        Rectangle ring = ring();
        canvas.redraw(ring.x - LINE, ring.y - LINE, ring.width + 2 * LINE, ring.height + 2 * LINE, false);
    }

    private void paint(GC gc) {
        if (!isWaiting()) {
            return;
        }
        gc.setAntialias(SWT.ON);
        gc.setBackground(canvas.look().accent());
        gc.setAlpha(70);
        outline().fill(gc);
        long ringMs = heldMs() - RING_AFTER_MS;
        if (ringMs >= 0) {
            Rectangle ring = ring();
            gc.setForeground(canvas.look().accent());
            gc.setLineAttributes(new LineAttributes(LINE, SWT.CAP_ROUND, SWT.JOIN_ROUND));
            gc.drawOval(ring.x, ring.y, ring.width, ring.height);
            gc.setAlpha(255);
            int degrees = (int) Math.min(360, 360 * ringMs / (LONG_MS - RING_AFTER_MS));
            gc.drawArc(ring.x, ring.y, ring.width, ring.height, 90, -degrees);
        }
        gc.setAlpha(255);
    }
}

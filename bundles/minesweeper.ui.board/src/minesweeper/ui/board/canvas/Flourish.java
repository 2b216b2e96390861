package minesweeper.ui.board.canvas;

import java.util.SplittableRandom;
import minesweeper.ui.board.draw.Pens;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** The short animations at the end of a game: confetti for a win, a shock wave for a loss. Play never waits for it. */
public final class Flourish {
    private static final float DURATION_NANOS = 900e6f;
    private static final int FRAME_MS = 20;
    private static final int PIECES = 70;
    private static final int[] COLORS = {0x3B82F6, 0x22A565, 0xE5484D, 0xF0A81C, 0xA66BFF};

    private final BoardCanvas canvas;
    private final Runnable nextFrame = this::nextFrame;
    private Point origin = new Point(0, 0);
    private boolean won;
    private boolean running;
    private long startedAt;

    public Flourish(BoardCanvas canvas) {
        this.canvas = canvas;
        canvas.addLayer((gc, cells) -> paint(gc));
        canvas.addListener(SWT.Dispose, event -> canvas.getDisplay().timerExec(-1, nextFrame));
    }

    /** Starts the animation for a game that ended on a cell. */
    public void start(boolean isWin, int cell) {
        Rectangle box = canvas.viewport().bounds(cell);
        origin = new Point(box.x + box.width / 2, box.y + box.height / 2);
        won = isWin;
        running = true;
        startedAt = System.nanoTime();
        canvas.getDisplay().timerExec(FRAME_MS, nextFrame);
    }

    public void stop() {
        if (running) {
            running = false;
            canvas.getDisplay().timerExec(-1, nextFrame);
            canvas.redraw();
        }
    }

    private float progress() {
        return Math.min(1, (System.nanoTime() - startedAt) / DURATION_NANOS);
    }

    private void nextFrame() {
        if (progress() < 1) {
            canvas.redraw();
            canvas.getDisplay().timerExec(FRAME_MS, nextFrame);
        } else {
            stop();
        }
    }

    private void paint(GC gc) {
        if (running) {
            gc.setAntialias(SWT.ON);
            if (won) {
                paintConfetti(gc, progress());
            } else {
                paintShockWave(gc, progress());
            }
            gc.setAlpha(255);
        }
    }

    private void paintConfetti(GC gc, float progress) {
        Point size = canvas.getSize();
        int piece = Math.max(4, canvas.viewport().cellSize() / 5);
        // The same seed in every frame gives each piece a flight of its own.
        SplittableRandom random = new SplittableRandom(startedAt);
        gc.setAlpha(Math.round(255 * Math.min(1, 3 * (1 - progress))));
        for (int i = 0; i < PIECES; i++) {
            double x = 0.5 + random.nextDouble(-0.6, 0.6) * progress;
            double y = 0.8 - random.nextDouble(1.2, 2.8) * progress + 2.2 * progress * progress;
            gc.setBackground(Pens.color(COLORS[i % COLORS.length]));
            gc.fillOval((int) (x * size.x), (int) (y * size.y), piece, piece);
        }
    }

    private void paintShockWave(GC gc, float progress) {
        int side = canvas.viewport().cellSize();
        float fade = (1 - progress) * (1 - progress);
        int radius = Math.round(side * (0.5f + 6 * (1 - fade)));
        gc.setAlpha(Math.round(110 * fade));
        gc.setBackground(Pens.color(0xFF7A1A));
        gc.fillOval(origin.x - radius, origin.y - radius, 2 * radius, 2 * radius);
        gc.setAlpha(Math.round(255 * fade));
        gc.setForeground(Pens.color(0xE5484D));
        gc.setLineWidth(Math.max(2, side / 6));
        gc.drawOval(origin.x - radius, origin.y - radius, 2 * radius, 2 * radius);
    }
}

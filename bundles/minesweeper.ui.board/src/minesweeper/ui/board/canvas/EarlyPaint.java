package minesweeper.ui.board.canvas;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;

/**
 * Paints part of a canvas straight to the screen, ahead of the paint that was asked for. GTK has no working {@code
 * update()}: it waits for its next frame, up to 16 ms away, and then paints a dozen ancestors before the canvas.
 */
final class EarlyPaint {
    /** Wayland and GTK 4 show only what is drawn within a frame. Eclipse internal: these two properties. */
    private static final boolean POSSIBLE = "x11".equals(System.getProperty("org.eclipse.swt.internal.gdk.backend"))
            && System.getProperty("org.eclipse.swt.internal.gtk.version", "").startsWith("3.");

    private EarlyPaint() {}

    /** The area must also have been given to {@code redraw}, which is all that other window systems get. */
    static void paint(Canvas canvas, Rectangle area) {
        if (POSSIBLE) {
            Event event = new Event();
            event.setBounds(area);
            event.gc = new GC(canvas);
            event.gc.setClipping(area.x, area.y, area.width, area.height);
            canvas.notifyListeners(SWT.Paint, event);
            event.gc.dispose();
        }
    }
}

package minesweeper.bench.peers;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageGcDrawer;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;

/**
 * A window with nothing but a canvas, which repaints one tile at each press and release, and all at a key but Q, which closes it. It traces
 * as the game does.
 */
public final class BareCanvas {
    private static final int CELL = 28;
    private static final int COLUMNS = 30;
    private static final int ROWS = 16;

    private final Canvas canvas;
    private final Image tile;
    private long awaitedSince;
    private boolean painted;

    private BareCanvas(Shell shell) {
        canvas = new Canvas(shell, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
        ImageGcDrawer square = (gc, width, height) -> gc.drawRectangle(0, 0, width - 1, height - 1);
        tile = new Image(shell.getDisplay(), square, CELL, CELL);
        canvas.addListener(SWT.MouseDown, this::redrawTile);
        canvas.addListener(SWT.MouseUp, this::redrawTile);
        canvas.addListener(SWT.KeyDown, this::redrawAll);
        canvas.addListener(SWT.Paint, this::paint);
    }

    public static void main(String[] args) {
        Display display = new Display();
        Shell shell = new Shell(display);
        shell.setLayout(new FillLayout());
        new BareCanvas(shell);
        shell.setBounds(shell.computeTrim(CELL, 2 * CELL, COLUMNS * CELL, ROWS * CELL));
        shell.open();
        while (!shell.isDisposed()) {
            if (!display.readAndDispatch()) {
                display.sleep();
            }
        }
    }

    private void redrawTile(Event event) {
        if (awaitedSince == 0) {
            awaitedSince = System.nanoTime();
        }
        canvas.redraw(event.x / CELL * CELL, event.y / CELL * CELL, CELL, CELL, false);
    }

    private void redrawAll(Event event) {
        if (event.keyCode == 'q') {
            canvas.getShell().close();
            return;
        }
        awaitedSince = System.nanoTime();
        canvas.redraw();
    }

    private void paint(Event event) {
        for (int y = event.y; y < event.y + event.height; y += CELL) {
            for (int x = event.x; x < event.x + event.width; x += CELL) {
                event.gc.drawImage(tile, x, y);
            }
        }
        if (awaitedSince != 0) {
            long micros = (System.nanoTime() - awaitedSince) / 1000;
            awaitedSince = 0;
            System.err.println("trace paint micros=" + micros);
        }
        if (!painted) {
            painted = true;
            Point corner = canvas.toDisplay(0, 0);
            System.err.printf(
                    "trace board x=%d y=%d cell=%d width=%d height=%d%n", corner.x, corner.y, CELL, COLUMNS, ROWS);
        }
    }
}

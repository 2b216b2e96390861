package minesweeper.ui.assist.position;

import minesweeper.ui.board.draw.Pens;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** The marks that a position and its picture share. None hides what a cell shows. */
final class CellFrames {
    private static final int DOUBT = 0xFF7A00;
    private static final int EDGE = 0x1F2937;

    private CellFrames() {}

    /** A frame with a folded corner, so that colour is not all that tells it from a hint's. */
    static void paintDoubt(GC gc, Rectangle box) {
        frame(gc, box, Pens.color(DOUBT));
        int right = box.x + box.width;
        int side = Math.max(5, box.width * 3 / 8);
        gc.setAntialias(SWT.ON);
        gc.setBackground(Pens.color(DOUBT));
        gc.fillPolygon(new int[] {right - side, box.y, right, box.y, right, box.y + side});
        gc.setForeground(Pens.color(EDGE));
        gc.setLineWidth(1);
        gc.drawLine(right - side, box.y, right - 1, box.y + side - 1);
    }

    static void frame(GC gc, Rectangle box, Color colour) {
        int half = Math.max(1, box.width / 20);
        gc.setAlpha(255);
        gc.setForeground(colour);
        gc.setLineWidth(2 * half);
        gc.drawRectangle(box.x + half, box.y + half, box.width - 2 * half, box.height - 2 * half);
    }
}

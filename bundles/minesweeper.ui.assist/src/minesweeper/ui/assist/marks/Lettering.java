package minesweeper.ui.assist.marks;

import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** Writes a few characters in the middle of a box. */
public final class Lettering {
    private static final int POINTS_PER_INCH = 72;

    private Lettering() {}

    public static void draw(GC gc, String text, Rectangle box, double pixels, Color color) {
        int points = (int) Math.round(pixels * POINTS_PER_INCH / gc.getDevice().getDPI().y);
        Font before = gc.getFont();
        Font font = FontDescriptor.createFrom(JFaceResources.getDefaultFont())
                .setStyle(SWT.BOLD)
                .setHeight(Math.max(1, points))
                .createFont(gc.getDevice());
        gc.setFont(font);
        gc.setForeground(color);
        Point extent = gc.stringExtent(text);
        gc.drawString(text, box.x + (box.width - extent.x) / 2, box.y + (box.height - extent.y) / 2, true);
        gc.setFont(before);
        font.dispose();
    }
}

package minesweeper.ui.assist.marks;

import minesweeper.ui.board.draw.Pen;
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
    private static final double SIGN_SHARE = 0.32;

    /** As a share of the height. */
    private static final double DIGIT_WIDTH = 0.7;

    private Lettering() {}

    public static void draw(GC gc, String text, Rectangle box, double pixels, Color color) {
        Font before = gc.getFont();
        Font font = bold(gc, pixels);
        gc.setFont(font);
        gc.setForeground(color);
        Point extent = gc.stringExtent(text);
        gc.drawString(text, box.x + (box.width - extent.x) / 2, box.y + (box.height - extent.y) / 2, true);
        gc.setFont(before);
        font.dispose();
    }

    /** Writes a percentage as large as fits. Its sign is smaller than its digits, so that it fits the smallest cell. */
    public static void drawPercent(GC gc, String text, Rectangle box, Color color) {
        int signWidth = (int) Math.round(box.width * SIGN_SHARE);
        String digits = text.substring(0, text.length() - 1);
        double pixels = Math.min(box.height, box.width * (1 - SIGN_SHARE) / DIGIT_WIDTH / Math.max(2, digits.length()));
        int digitsWidth = (int) Math.min(box.width - signWidth, Math.ceil(pixels * DIGIT_WIDTH * digits.length()));
        int left = box.x + (box.width - digitsWidth - signWidth) / 2;
        draw(gc, digits, new Rectangle(left, box.y, digitsWidth, box.height), pixels, color);
        // Drawn, since a font's own sign is wider than two digits and blurs when it is made small.
        float side = (float) Math.min(signWidth * 1.25, box.height);
        Pen pen =
                new Pen(gc, left + digitsWidth + (signWidth - side) / 2, box.y + (box.height - side) / 2 + 0.5f, side);
        int rgb = color.getRed() << 16 | color.getGreen() << 8 | color.getBlue();
        pen.stroke(rgb, 9, "M70 14L30 86");
        pen.disc(rgb, 28, 27, 14);
        pen.disc(rgb, 72, 73, 14);
    }

    private static Font bold(GC gc, double pixels) {
        int points = (int) Math.round(pixels * POINTS_PER_INCH / gc.getDevice().getDPI().y);
        return FontDescriptor.createFrom(JFaceResources.getDefaultFont())
                .setStyle(SWT.BOLD)
                .setHeight(Math.max(1, points))
                .createFont(gc.getDevice());
    }
}

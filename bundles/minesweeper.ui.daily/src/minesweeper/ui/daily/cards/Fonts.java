package minesweeper.ui.daily.cards;

import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.widgets.Control;

/** The kinds of a control's font, and text that wraps. */
public record Fonts(Font small, Font bold, Font large) {
    public static Fonts of(Control control) {
        ResourceManager fonts = JFaceResources.managerFor(control);
        FontDescriptor usual = FontDescriptor.createFrom(control.getFont());
        return new Fonts(
                fonts.create(usual.increaseHeight(-1)),
                fonts.create(usual.withStyle(SWT.BOLD)),
                fonts.create(usual.withStyle(SWT.BOLD).increaseHeight(2)));
    }

    static int width(Font font, String line) {
        TextLayout layout = layOut(font, line, Short.MAX_VALUE);
        int width = layout.getLineBounds(0).width;
        layout.dispose();
        return width;
    }

    static int height(Font font, String text, int width) {
        TextLayout layout = layOut(font, text, width);
        int height = layout.getBounds().height;
        layout.dispose();
        return height;
    }

    /** Returns the height that the text took. */
    static int write(GC gc, Font font, String text, Point corner, int width) {
        TextLayout layout = layOut(font, text, width);
        layout.draw(gc, corner.x, corner.y);
        int height = layout.getBounds().height;
        layout.dispose();
        return height;
    }

    /** Writes a line in the middle of a box. */
    public static void centre(GC gc, String text, Rectangle box) {
        Point extent = gc.stringExtent(text);
        gc.drawString(text, box.x + (box.width - extent.x + 1) / 2, box.y + (box.height - extent.y) / 2, true);
    }

    private static TextLayout layOut(Font font, String text, int width) {
        TextLayout layout = new TextLayout(font.getDevice());
        layout.setFont(font);
        layout.setText(text);
        layout.setWidth(Math.max(1, width));
        return layout;
    }
}

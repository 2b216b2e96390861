package minesweeper.ui.services.notices;

import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;

/** A note that floats in the window's bottom right corner until it is clicked. It moves nothing else. */
final class NoticeCard extends Canvas {
    private static final int WIDTH = 256;
    private static final int PADDING = 10;
    private static final int CROSS = 16;
    private static final int STATUS_LINE = 34;
    private static final Color PAPER = new Color(0xFF, 0xF4, 0xD6);
    private static final Color EDGE = new Color(0xF0, 0xA8, 0x1C);
    private static final Color INK = new Color(0x3D, 0x2E, 0x0A);

    private final TextLayout words;

    NoticeCard(Shell shell, String text, Runnable dismiss) {
        super(shell, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND | SWT.NO_FOCUS);
        words = new TextLayout(getDisplay());
        words.setFont(getFont());
        words.setText(text);
        words.setWidth(WIDTH - 2 * PADDING - CROSS);
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = text));
        Listener place = event -> place();
        shell.addListener(SWT.Resize, place);
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.MouseUp, event -> getDisplay().asyncExec(dismiss));
        addListener(SWT.Dispose, event -> {
            shell.removeListener(SWT.Resize, place);
            words.dispose();
        });
        setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        place();
    }

    private void place() {
        Rectangle area = getParent().getClientArea();
        int height = words.getBounds().height + 2 * PADDING;
        setBounds(area.width - WIDTH - PADDING, Math.max(0, area.height - height - STATUS_LINE), WIDTH, height);
        moveAbove(null);
    }

    private void paint(GC gc) {
        Point size = getSize();
        gc.setBackground(PAPER);
        gc.fillRectangle(0, 0, size.x, size.y);
        gc.setForeground(EDGE);
        gc.drawRectangle(0, 0, size.x - 1, size.y - 1);
        gc.setForeground(INK);
        words.draw(gc, PADDING, PADDING);
        int right = size.x - PADDING;
        int top = PADDING + CROSS / 4;
        int arm = CROSS / 2;
        gc.setAntialias(SWT.ON);
        gc.setLineWidth(2);
        gc.drawLine(right - arm, top, right, top + arm);
        gc.drawLine(right - arm, top + arm, right, top);
    }
}

package minesweeper.ui.board.workbench;

import minesweeper.ui.board.skins.Pen;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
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
    private static final int INK = 0x3D2E0A;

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
        gc.setBackground(Pen.color(0xFFF4D6));
        gc.fillRectangle(0, 0, size.x, size.y);
        gc.setForeground(Pen.color(0xF0A81C));
        gc.drawRectangle(0, 0, size.x - 1, size.y - 1);
        gc.setForeground(Pen.color(INK));
        words.draw(gc, PADDING, PADDING);
        new Pen(gc, size.x - CROSS - PADDING / 2, PADDING, CROSS).stroke(INK, 10, "M25 25 L75 75 M75 25 L25 75");
    }
}

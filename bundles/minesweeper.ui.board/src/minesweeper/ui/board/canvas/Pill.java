package minesweeper.ui.board.canvas;

import java.util.function.Supplier;
import minesweeper.ui.board.draw.Pens;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.AccessibleControlAdapter;
import org.eclipse.swt.accessibility.AccessibleControlEvent;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** A low button that never takes the focus from the cells. It sends {@code SWT.Selection} on release. */
public final class Pill extends Canvas {
    private static final int PADDING = 10;

    private final Supplier<Look> looks;
    private final String label;
    private final boolean leading;
    private boolean pointedAt;

    /** @param leading it is the likeliest choice, and stands out */
    public Pill(Composite parent, Supplier<Look> looks, String label, boolean leading) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND | SWT.NO_FOCUS);
        this.looks = looks;
        this.label = label;
        this.leading = leading;
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = label));
        getAccessible().addAccessibleControlListener(new AccessibleControlAdapter() {
            @Override
            @NonNullByDefault({})
            public void getRole(AccessibleControlEvent event) {
                event.detail = ACC.ROLE_PUSHBUTTON;
            }
        });
        setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.MouseEnter, event -> setPointedAt(true));
        addListener(SWT.MouseExit, event -> setPointedAt(false));
        addListener(SWT.MouseUp, event -> {
            if (event.button == 1 && getClientArea().contains(event.x, event.y)) {
                notifyListeners(SWT.Selection, new Event());
            }
        });
    }

    @Override
    public Point computeSize(int width, int height, boolean changed) {
        GC gc = new GC(this);
        int text = gc.stringExtent(label).x;
        gc.dispose();
        return new Point(text + 2 * PADDING, Caption.buttonHeight(this));
    }

    private void setPointedAt(boolean now) {
        pointedAt = now;
        redraw();
    }

    private void paint(GC gc) {
        Look look = looks.get();
        Point size = getSize();
        gc.setBackground(look.backdrop());
        gc.fillRectangle(0, 0, size.x, size.y);
        gc.setAntialias(SWT.ON);
        gc.setBackground(leading ? Look.leading(pointedAt) : look.button(pointedAt));
        gc.fillRoundRectangle(0, 0, size.x, size.y, PADDING, PADDING);
        gc.setForeground(leading ? Pens.color(0xFFFFFF) : look.text());
        Point text = gc.stringExtent(label);
        gc.drawString(label, (size.x - text.x) / 2, (size.y - text.y) / 2, true);
    }
}

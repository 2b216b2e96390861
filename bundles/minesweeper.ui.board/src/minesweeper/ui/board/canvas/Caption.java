package minesweeper.ui.board.canvas;

import java.util.function.Supplier;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** The words under the board. Their room is always kept, so a message neither hides nor moves a cell. */
public final class Caption extends Canvas {
    private static final int MARGIN = 6;
    private static final int WIDEST = 900;

    private final Supplier<Look> looks;
    private String headline = "";
    private String detail = "";

    Caption(Composite parent, Supplier<Look> looks) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND | SWT.NO_FOCUS);
        this.looks = looks;
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = text()));
        addListener(SWT.Paint, event -> paint(event.gc));
    }

    /** Sets the first line, which is bold. */
    public void setHeadline(String text) {
        show(text, detail);
    }

    /** Sets a sentence or two under the headline. */
    public void setDetail(String text) {
        show(headline, text);
    }

    public void clear() {
        show("", "");
    }

    public String text() {
        return (headline + "\n" + detail).strip();
    }

    /** Returns the room for three lines. */
    int leastHeight() {
        return MARGIN + 3 * Math.round(getFont().getFontData()[0].getHeight() * 1.8f);
    }

    private void show(String newHeadline, String newDetail) {
        if (!newHeadline.equals(headline) || !newDetail.equals(detail)) {
            headline = newHeadline;
            detail = newDetail;
            // In a very narrow tab the end of a long sentence is only to be had from the tooltip.
            setToolTipText(detail.isEmpty() ? null : LegacyActionTools.escapeMnemonics(detail));
            getAccessible().sendEvent(ACC.EVENT_NAME_CHANGED, null);
            redraw();
        }
    }

    private void paint(GC gc) {
        Rectangle area = getClientArea();
        gc.setBackground(looks.get().backdrop());
        gc.fillRectangle(area);
        if (text().isEmpty()) {
            return;
        }
        int width = Math.max(1, Math.min(WIDEST, area.width - 2 * MARGIN));
        TextLayout layout = new TextLayout(getDisplay());
        layout.setFont(getFont());
        layout.setText(text());
        layout.setAlignment(SWT.CENTER);
        layout.setWidth(width);
        if (!headline.isEmpty()) {
            TextStyle bold = new TextStyle(JFaceResources.getBannerFont(), null, null);
            layout.setStyle(bold, 0, headline.length() - 1);
        }
        Font small = FontDescriptor.createFrom(getFont()).increaseHeight(-2).createFont(getDisplay());
        int top = MARGIN;
        if (layout.getBounds().height > area.height - MARGIN) {
            layout.setFont(small);
            top = 1;
        }
        gc.setForeground(looks.get().text());
        layout.draw(gc, (area.width - width) / 2, top);
        layout.dispose();
        small.dispose();
    }
}

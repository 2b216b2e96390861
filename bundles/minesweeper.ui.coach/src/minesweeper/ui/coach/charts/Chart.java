package minesweeper.ui.coach.charts;

import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** A picture as wide as its page, with words for a screen reader. */
abstract class Chart extends Canvas {
    static final int GAP = 4;

    final int lineHeight;

    Chart(Composite parent, String spoken) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        GC gc = new GC(this);
        lineHeight = gc.stringExtent(spoken).y;
        gc.dispose();
        GridDataFactory.fillDefaults().grab(true, false).applyTo(this);
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = spoken));
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.MouseMove, event -> {
            String tip = LegacyActionTools.escapeMnemonics(tipAt(event.x, event.y));
            if (!tip.equals(getToolTipText())) {
                setToolTipText(tip);
            }
        });
    }

    abstract int heightAt(int width);

    abstract void paint(GC gc);

    abstract String tipAt(int x, int y);

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        int width = Math.max(widthHint, 100);
        return new Point(width, heightAt(width));
    }

    static void drawRight(GC gc, String text, int right, int top) {
        gc.drawString(text, right - gc.stringExtent(text).x, top, true);
    }
}

package minesweeper.ui.board.canvas;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Layout;

/** Sets controls in rows as words are set in centred lines. SWT's row layout starts each row at the left. */
@NonNullByDefault({})
final class CentredRows extends Layout {
    private static final int GAP = 6;

    @Override
    protected Point computeSize(Composite parent, int widthHint, int heightHint, boolean flush) {
        Point size = new Point(0, -GAP);
        for (List<Control> row : rows(parent, widthHint == SWT.DEFAULT ? Integer.MAX_VALUE : widthHint)) {
            size.x = Math.max(size.x, widthOf(row));
            size.y += GAP + row.get(0).getSize().y;
        }
        return size;
    }

    @Override
    protected void layout(Composite parent, boolean flush) {
        int width = parent.getClientArea().width;
        int top = 0;
        for (List<Control> row : rows(parent, width)) {
            int left = (width - widthOf(row)) / 2;
            for (Control control : row) {
                control.setLocation(left, top);
                left += control.getSize().x + GAP;
            }
            top += row.get(0).getSize().y + GAP;
        }
    }

    private static List<List<Control>> rows(Composite parent, int width) {
        List<List<Control>> rows = new ArrayList<>();
        List<Control> row = List.of();
        for (Control control : parent.getChildren()) {
            control.pack();
            if (row.isEmpty() || widthOf(row) + GAP + control.getSize().x > width) {
                row = new ArrayList<>();
                rows.add(row);
            }
            row.add(control);
        }
        return rows;
    }

    private static int widthOf(List<Control> row) {
        return row.stream().mapToInt(control -> control.getSize().x + GAP).sum() - GAP;
    }
}

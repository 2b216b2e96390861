package minesweeper.ui.board.canvas;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Slider;

/**
 * The scroll bars and overview of a board that does not fit. The bars stand outside the frame, because a canvas's own
 * float over its last cells on GTK and macOS, and take their clicks.
 */
final class Scrolling {
    private static final int GAP = 6;
    private static final int BAR = 16;

    /** The width or height that a bar takes from the board. */
    static final int BAR_ROOM = GAP + BAR;

    /** The width that the overview takes. */
    static final int OVERVIEW = GAP + Overview.SIDE;

    private final BoardCanvas cells;
    private final Slider across;
    private final Slider down;
    private final Overview overview;

    Scrolling(Composite parent, BoardCanvas cells) {
        this.cells = cells;
        across = bar(parent, SWT.HORIZONTAL);
        down = bar(parent, SWT.VERTICAL);
        overview = new Overview(parent, cells);
        overview.setVisible(false);
        across.addListener(SWT.Selection, event -> followBars());
        down.addListener(SWT.Selection, event -> followBars());
        cells.addViewportListener(this::followCells);
    }

    private static Slider bar(Composite parent, int direction) {
        Slider bar = new Slider(parent, direction);
        bar.setVisible(false);
        return bar;
    }

    void arrange(Rectangle frame, boolean withOverview) {
        Viewport view = cells.viewport();
        Rectangle board = cells.getBounds();
        int right = frame.x + frame.width + GAP;
        across.setVisible(view.scrollsSideways());
        down.setVisible(view.scrollsDown());
        overview.setVisible(withOverview);
        if (view.scrolls()) {
            across.setBounds(frame.x, frame.y + frame.height + GAP, frame.width, BAR);
            down.setBounds(right, frame.y, BAR, frame.height);
            Point map = Overview.sizeFor(view.size());
            overview.setBounds(right + (view.scrollsDown() ? BAR + GAP : 0), board.y, map.x, map.y);
        }
    }

    void tilesChanged() {
        overview.tilesChanged();
    }

    private void followBars() {
        cells.setViewport(cells.viewport().scrolledTo(across.getSelection(), down.getSelection()));
    }

    private void followCells() {
        Viewport view = cells.viewport();
        across.setValues(view.firstColumn(), 0, view.size().width(), view.columns(), 1, view.columns());
        down.setValues(view.firstRow(), 0, view.size().height(), view.rows(), 1, view.rows());
    }
}

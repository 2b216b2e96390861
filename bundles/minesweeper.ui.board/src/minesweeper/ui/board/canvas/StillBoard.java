package minesweeper.ui.board.canvas;

import minesweeper.engine.BoardSize;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** A board that is only looked at. It is as large as fits, and of one that is too large the middle is shown. */
public final class StillBoard extends Composite {
    private static final int LARGEST_CELL = 22;
    private static final int SMALLEST_CELL = 8;
    private static final int MARGIN = 6;

    private final BoardCanvas cells;

    public StillBoard(Composite parent, Look look, Tiles tiles) {
        super(parent, SWT.NO_FOCUS | SWT.NO_BACKGROUND);
        cells = new BoardCanvas(this, look, tiles);
        setEnabled(false);
        addListener(SWT.Resize, event -> fit());
        addListener(SWT.Paint, event -> {
            event.gc.setBackground(look.stripe());
            event.gc.fillRectangle(getClientArea());
        });
    }

    public void show(Tiles tiles) {
        cells.setTiles(tiles);
        fit();
    }

    private void fit() {
        BoardSize size = cells.tiles().size();
        int width = getSize().x - 2 * MARGIN;
        int height = getSize().y - 2 * MARGIN;
        int side = LARGEST_CELL;
        while (side > SMALLEST_CELL
                && Viewport.within(size, side, width, height).scrolls()) {
            side--;
        }
        Viewport view = Viewport.within(size, side, width, height).centredOn(size.width() / 2, size.height() / 2);
        cells.setViewport(view);
        cells.setBounds(
                (getSize().x - view.width()) / 2, (getSize().y - view.height()) / 2, view.width(), view.height());
        redraw();
    }
}

package minesweeper.ui.board.canvas;

import minesweeper.engine.BoardSize;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.Tile;
import minesweeper.ui.services.jobs.UiTimer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** A small map of a board that scrolls. It frames what is in sight, and a click or drag moves there. */
final class Overview extends Canvas {
    private static final Texts TEXTS = Texts.of(Overview.class);

    static final int SIDE = 112;

    private static final int THINNEST = 16;
    private static final int DELAY_MS = 300;

    private final BoardCanvas cells;
    private final UiTimer repaint = new UiTimer(getDisplay(), this::redraw);

    Overview(Composite parent, BoardCanvas cells) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND | SWT.NO_FOCUS);
        this.cells = cells;
        setToolTipText(TEXTS.get("overview"));
        cells.addViewportListener(this::redraw);
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.MouseDown, this::jump);
        addListener(SWT.MouseMove, event -> {
            if ((event.stateMask & SWT.BUTTON1) != 0) {
                jump(event);
            }
        });
        addListener(SWT.Dispose, event -> repaint.cancel());
    }

    static Point sizeFor(BoardSize size) {
        int longer = Math.max(size.width(), size.height());
        return new Point(
                Math.max(THINNEST, SIDE * size.width() / longer), Math.max(THINNEST, SIDE * size.height() / longer));
    }

    /** Follows the cells after a moment, so that the map never holds up a click. */
    void tilesChanged() {
        if (getVisible()) {
            repaint.start(DELAY_MS);
        }
    }

    private void jump(Event event) {
        Viewport view = cells.viewport();
        Point size = getSize();
        cells.setViewport(view.centredOn(
                event.x * view.size().width() / size.x, event.y * view.size().height() / size.y));
    }

    private void paint(GC gc) {
        Viewport view = cells.viewport();
        BoardSize board = view.size();
        Point size = getSize();
        ImageData map = new ImageData(size.x, size.y, 24, new PaletteData(0xFF0000, 0xFF00, 0xFF));
        for (int y = 0; y < size.y; y++) {
            for (int x = 0; x < size.x; x++) {
                int cell = board.cell(x * board.width() / size.x, y * board.height() / size.y);
                map.setPixel(x, y, shade(cells.tiles().at(cell)));
            }
        }
        Image image = new Image(getDisplay(), map);
        gc.drawImage(image, 0, 0);
        image.dispose();
        gc.setForeground(cells.look().accent());
        gc.setLineWidth(2);
        gc.drawRectangle(
                1 + view.firstColumn() * (size.x - 2) / board.width(),
                1 + view.firstRow() * (size.y - 2) / board.height(),
                Math.max(3, view.columns() * (size.x - 2) / board.width()),
                Math.max(3, view.rows() * (size.y - 2) / board.height()));
    }

    private int shade(Tile tile) {
        boolean dark = cells.look().dark();
        if (tile.number() >= 0) {
            return dark ? 0x12151B : 0xFFFFFF;
        }
        return switch (tile) {
            case FLAG, MINE_HIT -> 0xE5484D;
            default -> dark ? 0x4D5A72 : 0xC3CAD6;
        };
    }
}

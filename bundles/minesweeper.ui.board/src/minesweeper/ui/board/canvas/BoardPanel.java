package minesweeper.ui.board.canvas;

import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.session.tabs.TabView;
import minesweeper.ui.board.Face;
import minesweeper.ui.board.text.Messages;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;

/**
 * A whole board, centred in the room it has: frame, counters, face, cells and caption. Each is a control of its own,
 * since GTK would merge their changes into one large repaint.
 */
public final class BoardPanel extends Composite {
    /** The zoom at which the board fills the panel. Any other zoom is a cell size. */
    public static final int FIT = 0;

    private static final int MARGIN = 8;
    private static final int ZOOM_STEP = 4;

    private final BoardCanvas cells;
    private final Counter mines;
    private final FaceButton face;
    private final Counter seconds;
    private final Caption caption;
    private final Scrolling scrolling;
    private final Runnable prepareTiles;
    private Rectangle frame = new Rectangle(0, 0, 0, 0);
    private Rectangle header = frame;
    private int zoom = FIT;
    private Runnable whenArranged = () -> {};

    public BoardPanel(Composite parent, Look look, Tiles tiles) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
        cells = new BoardCanvas(this, look, tiles);
        mines = new Counter(this, cells::look, Messages.minesLeft);
        face = new FaceButton(this, cells::look);
        seconds = new Counter(this, cells::look, Messages.seconds);
        caption = new Caption(this, cells::look);
        scrolling = new Scrolling(this, cells);

        prepareTiles = () -> {
            if (isVisible()) {
                cells.prepareTiles();
            }
        };
        addListener(SWT.Resize, event -> arrange());
        addListener(SWT.Paint, event -> paint(event.gc));
        surround().forEach(control -> control.addListener(SWT.MouseDown, event -> cells.setFocus()));
        addListener(SWT.Dispose, event -> getDisplay().timerExec(-1, prepareTiles));
        for (Control control : new Control[] {this, cells, mines, face, seconds, caption}) {
            control.addListener(SWT.MouseVerticalWheel, this::turnWheel);
            control.addListener(SWT.MouseHorizontalWheel, event -> cells.scrollBy(-event.count, 0));
        }
    }

    public BoardCanvas cells() {
        return cells;
    }

    public Caption caption() {
        return caption;
    }

    /** Returns the controls around the cells on which a press belongs to the game, as one off the board. */
    public List<Control> surround() {
        return List.of(this, mines, seconds, caption);
    }

    public Control face() {
        return face;
    }

    public void onFaceClicked(Runnable action) {
        face.addListener(SWT.Selection, event -> action.run());
    }

    /** Shows the cells as they are now, and returns whether any in sight has to be painted. */
    public boolean show(Tiles tiles) {
        boolean resized = !tiles.size().equals(cells.tiles().size());
        boolean changed = cells.setTiles(tiles);
        if (resized) {
            arrange();
        }
        scrolling.tilesChanged();
        return changed;
    }

    public void showHeader(int minesLeft, Face mood, long secondsPlayed) {
        face.setFace(mood);
        if (mines.setValue(minesLeft) | seconds.setValue(secondsPlayed)) {
            arrangeHeader(
                    new FrameMetrics(cells.tiles().size(), cells.viewport().cellSize()));
        }
    }

    public void setLook(Look look) {
        if (!look.equals(cells.look())) {
            cells.setLook(look);
            face.lookChanged();
            redraw();
            for (Control child : getChildren()) {
                child.redraw();
            }
        }
    }

    /** Returns the zoom and the scrolling, to be saved. */
    public TabView view() {
        return new TabView(
                zoom, cells.viewport().firstColumn(), cells.viewport().firstRow());
    }

    /** Zooms as it was saved, and scrolls once the panel has been given its size. */
    public void restoreView(TabView saved) {
        setZoom(saved.zoom());
        whenArranged = () -> cells.setViewport(cells.viewport().scrolledTo(saved.column(), saved.row()));
    }

    public void setZoom(int cellSize) {
        zoom = cellSize == FIT
                ? FIT
                : Math.max(FrameMetrics.SMALLEST_CELL, Math.min(FrameMetrics.LARGEST_CELL, cellSize));
        Viewport before = cells.viewport();
        arrange();
        cells.setViewport(cells.viewport()
                .centredOn(before.firstColumn() + before.columns() / 2, before.firstRow() + before.rows() / 2));
    }

    /** Zooms one step in, for a positive direction, or out. */
    public void zoomBy(int direction) {
        int cell = cells.viewport().cellSize();
        int step = cell >= 48 ? 2 * ZOOM_STEP : ZOOM_STEP;
        setZoom(direction > 0 ? (cell / step + 1) * step : (cell - 1) / step * step);
    }

    @Override
    public boolean setFocus() {
        return cells.setFocus();
    }

    private void turnWheel(Event event) {
        event.doit = false;
        if (event.count == 0) {
            return;
        }
        if ((event.stateMask & SWT.MOD1) != 0) {
            zoomBy(event.count);
        } else if ((event.stateMask & SWT.SHIFT) != 0) {
            cells.scrollBy(-event.count, 0);
        } else {
            cells.scrollBy(0, -event.count);
        }
    }

    private void arrange() {
        Rectangle area = getClientArea();
        if (area.isEmpty()) {
            return;
        }
        BoardSize size = cells.tiles().size();
        Point room = new Point(
                area.width - 2 * MARGIN,
                area.height - MARGIN - (caption.getVisible() ? caption.leastHeight() : MARGIN));
        int step = getMonitor().getZoom() % 100 == 0 ? 1 : ZOOM_STEP;
        int cell = zoom == FIT ? FrameMetrics.fittingCell(size, room.x, room.y, step) : zoom;
        FrameMetrics metrics = new FrameMetrics(size, cell);
        Viewport view = viewport(metrics, room.x, room.y);
        // One scroll bar takes room, which can call for the other.
        for (int round = 0; round < 2; round++) {
            Point taken = scrolling.roomFor(view);
            view = viewport(metrics, room.x - taken.x, room.y - taken.y);
        }
        Point taken = scrolling.roomFor(view);
        int width = metrics.width(view.columns());
        int height = metrics.height(view.rows());
        int top = MARGIN + Math.max(0, (room.y - taken.y - height) / 2);
        frame = new Rectangle(Math.max(0, (area.width - taken.x - width) / 2), top, width, height);
        int border = metrics.border();
        header = new Rectangle(frame.x + border, top + border, width - 2 * border, metrics.header());
        cells.setBounds(
                frame.x + (width - view.columns() * cell) / 2,
                header.y + header.height + border,
                view.columns() * cell,
                view.rows() * cell);
        cells.setViewport(view);
        arrangeHeader(metrics);
        scrolling.arrange(frame);
        int below = top + height + taken.y;
        caption.setBounds(0, below, area.width, Math.max(0, area.height - below));
        whenArranged.run();
        whenArranged = () -> {};
        redraw();
    }

    private Viewport viewport(FrameMetrics metrics, int width, int height) {
        Viewport old = cells.viewport();
        int cell = metrics.cellSize();
        int columns = (width - 2 * metrics.border()) / cell;
        int rows = (height - metrics.height(0)) / cell;
        return new Viewport(metrics.size(), cell, old.firstColumn(), old.firstRow(), columns, rows);
    }

    private void arrangeHeader(FrameMetrics metrics) {
        int side = metrics.control();
        int padding = metrics.padding();
        int y = header.y + padding;
        int widest = (header.width - side) / 2 - padding - 2;
        mines.setBounds(header.x + padding, y, Math.min(widest, mines.widthAt(side)), side);
        face.setBounds(header.x + (header.width - side) / 2, y, side, side);
        int width = Math.min(widest, seconds.widthAt(side));
        seconds.setBounds(header.x + header.width - padding - width, y, width, side);
    }

    private void paint(GC gc) {
        Look look = cells.look();
        gc.setBackground(look.backdrop());
        gc.fillRectangle(getClientArea());
        look.skin().drawFrame(gc, frame, header, cells.getBounds(), look.dark());
        getDisplay().timerExec(100, prepareTiles);
    }
}

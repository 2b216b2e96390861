package minesweeper.ui.board.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Game;
import minesweeper.ui.board.Tile;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** The cells. It remembers what it last showed, so that only cells that changed and are in sight are painted again. */
public final class BoardCanvas extends Canvas {
    /** An early paint is not buffered, so a large one could be seen being drawn. */
    private static final int MOST_EARLY_CELLS = 120;

    private static final Rectangle NOTHING = new Rectangle(0, 0, 0, 0);

    private final Sprites sprites = new Sprites(this);
    private final List<BiConsumer<GC, Rectangle>> layers = new ArrayList<>();
    private final List<Runnable> viewportListeners = new ArrayList<>();
    private Look look;
    private Tiles tiles;
    private Viewport viewport;

    /** The picture of each cell in sight, row by row. */
    private Picture[] shown = {Picture.of(Tile.COVERED, false)};

    /** The area around the cells that changed last. */
    private Rectangle changed = NOTHING;

    BoardCanvas(Composite parent, Look look, Tiles tiles) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
        this.look = look;
        this.tiles = tiles;
        viewport = new Viewport(tiles.size(), 1, 0, 0, 1, 1);
        addListener(SWT.Paint, this::paint);
        addListener(SWT.MouseDown, event -> {
            if (!isFocusControl()) {
                setFocus();
            }
        });
        // Only a canvas with a key listener takes the focus, and then Tab has to be let through by hand.
        addListener(SWT.KeyDown, event -> {});
        addListener(SWT.Traverse, event -> event.doit |= isTab(event));
    }

    private static boolean isTab(Event event) {
        return event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS;
    }

    public Viewport viewport() {
        return viewport;
    }

    public Tiles tiles() {
        return tiles;
    }

    public Look look() {
        return look;
    }

    /** Adds a painter that draws over the tiles and earlier layers. It is given the columns and rows just painted. */
    public void addLayer(BiConsumer<GC, Rectangle> layer) {
        layers.add(layer);
    }

    void addViewportListener(Runnable listener) {
        viewportListeners.add(listener);
    }

    void setLook(Look newLook) {
        look = newLook;
        sprites.clear();
        redraw();
    }

    /** Shows other tiles, and returns whether any cell in sight has to be painted. */
    boolean setTiles(Tiles newTiles) {
        tiles = newTiles;
        if (!tiles.size().equals(viewport.size())) {
            setViewport(new Viewport(tiles.size(), viewport.cellSize(), 0, 0, viewport.columns(), viewport.rows()));
            return true;
        }
        return redrawChanged();
    }

    public void setViewport(Viewport newViewport) {
        if (newViewport.equals(viewport)) {
            return;
        }
        if (newViewport.cellSize() != viewport.cellSize()) {
            sprites.clear();
        }
        viewport = newViewport;
        shown = new Picture[viewport.columns() * viewport.rows()];
        redrawChanged();
        viewportListeners.forEach(Runnable::run);
    }

    public void scrollBy(int columns, int rows) {
        setViewport(viewport.scrolledTo(viewport.firstColumn() + columns, viewport.firstRow() + rows));
    }

    public void reveal(int cell) {
        setViewport(viewport.revealing(cell));
    }

    public void redrawCell(int cell) {
        if (cell != Game.NO_CELL) {
            Rectangle bounds = viewport.bounds(cell);
            redraw(bounds.x, bounds.y, bounds.width, bounds.height, false);
        }
    }

    /** Puts a small change on the screen at once, if this is the board that the player is handling. */
    public void paintChangeNow() {
        int side = viewport.cellSize();
        if (changed.width * changed.height <= MOST_EARLY_CELLS * side * side && isFocusControl()) {
            EarlyPaint.paint(this, changed);
        }
    }

    /** Draws every tile ahead of need, so that the first 4 of a game comes as quickly as the second. */
    void prepareTiles() {
        for (Tile tile : Tile.values()) {
            sprite(Picture.of(tile, false));
        }
    }

    private boolean redrawChanged() {
        BoardSize size = viewport.size();
        int side = viewport.cellSize();
        changed = NOTHING;
        for (int row = 0, index = 0; row < viewport.rows(); row++) {
            int rowStart = size.cell(viewport.firstColumn(), viewport.firstRow() + row);
            int from = -1;
            int to = -1;
            for (int column = 0; column < viewport.columns(); column++, index++) {
                Picture picture = pictureAt(rowStart + column);
                if (picture != shown[index]) {
                    shown[index] = picture;
                    from = from < 0 ? column : from;
                    to = column;
                }
            }
            if (from >= 0) {
                Rectangle run = new Rectangle(from * side, row * side, (to - from + 1) * side, side);
                redraw(run.x, run.y, run.width, run.height, false);
                changed = changed.isEmpty() ? run : changed.union(run);
            }
        }
        return !changed.isEmpty();
    }

    private void paint(Event event) {
        Rectangle cells = viewport.cellsIn(event.getBounds());
        int side = viewport.cellSize();
        for (int y = cells.y; y < cells.y + cells.height; y++) {
            for (int x = cells.x; x < cells.x + cells.width; x++) {
                Sprite sprite = sprite(pictureAt(viewport.size().cell(x, y)));
                sprite.paint(event.gc, viewport.left() + x * side, viewport.top() + y * side, side, side);
            }
        }
        for (BiConsumer<GC, Rectangle> layer : layers) {
            layer.accept(event.gc, cells);
        }
    }

    private Picture pictureAt(int cell) {
        return Picture.of(tiles.at(cell), tiles.dimmed().test(cell));
    }

    private Sprite sprite(Picture picture) {
        int side = viewport.cellSize();
        return sprites.get(picture, side, gc -> picture.draw(gc, look, side));
    }
}

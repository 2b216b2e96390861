package minesweeper.ui.board.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Game;
import minesweeper.ui.services.jobs.UiThread;
import org.eclipse.jdt.annotation.Nullable;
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
    private final NeighbourLight light = new NeighbourLight(this, sprites);

    /** The look that was asked for, whose skin may not know the board's shape. */
    private Look wanted;

    private Look look;
    private Consumer<GC> topLayer = gc -> {};
    private TilePainter painter;
    private Tiles tiles;
    private Viewport viewport;

    /** The picture at each place in sight, row by row. */
    private Picture[] shown;

    /** The moment of a game that {@link #shown} is known to be of. */
    private @Nullable GameMoment seen;

    private int neighbourReach;

    /** The area around the cells that changed last. */
    private Rectangle changed = NOTHING;

    BoardCanvas(Composite parent, Look look, Tiles tiles) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
        wanted = look;
        this.look = look.on(tiles.size().shape());
        this.tiles = tiles;
        viewport = new Viewport(tiles.size(), 1, 0, 0, 1, 1);
        painter = new TilePainter(sprites, this.look, viewport);
        neighbourReach = tiles.size().shape().reach();
        shown = new Picture[viewport.places().width * viewport.places().height];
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

    static boolean isTab(Event event) {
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

    /** Sets the painter that no layer can cover. */
    void setTopLayer(Consumer<GC> layer) {
        topLayer = layer;
    }

    void addViewportListener(Runnable listener) {
        viewportListeners.add(listener);
    }

    /** Returns whether the look is another than before. */
    boolean setLook(Look newLook) {
        if (newLook.equals(wanted)) {
            return false;
        }
        wanted = newLook;
        dress();
        redraw();
        return true;
    }

    private void dress() {
        look = wanted.on(viewport.size().shape());
        painter = new TilePainter(sprites, look, viewport);
        neighbourReach = viewport.size().shape().reach();
    }

    NeighbourLight light() {
        return light;
    }

    boolean isOfSize(BoardSize size) {
        // A record's own comparison is slow until it is compiled, and each input comes here.
        return size == viewport.size() || size.equals(viewport.size());
    }

    /** Shows other tiles, and returns whether any cell in sight has to be painted. */
    boolean setTiles(Tiles newTiles) {
        tiles = newTiles;
        if (!isOfSize(tiles.size())) {
            setViewport(new Viewport(tiles.size(), viewport.cellSize(), 0, 0, viewport.columns(), viewport.rows()));
            return true;
        }
        GameMoment before = seen;
        GameMoment now = tiles.moment();
        seen = now;
        Rectangle cells = before == null || now == null ? null : now.changedSince(before, neighbourReach);
        boolean any = redrawChanged(cells == null ? viewport.places() : cells.intersection(viewport.places()));
        if (any && !tiles.size().isSquare()) {
            // The move itself is painted first.
            UiThread.later(this, light::update);
        }
        return any;
    }

    public void setViewport(Viewport newViewport) {
        if (newViewport.equals(viewport)) {
            return;
        }
        boolean otherTiles = newViewport.cellSize() != viewport.cellSize()
                || newViewport.size().shape() != viewport.size().shape();
        viewport = newViewport;
        if (otherTiles) {
            dress();
        }
        shown = new Picture[viewport.places().width * viewport.places().height];
        seen = null;
        redrawChanged(viewport.places());
        // The gaps at the edge of interlocking cells belong to no cell.
        redraw();
        light.update();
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
            viewport.outlines(cell).forEach(outline -> redraw(outline.bounds()));
        }
    }

    private void redraw(Rectangle area) {
        redraw(area.x, area.y, area.width, area.height, false);
    }

    /** Puts a small change on the screen at once, if this is the board that the player is handling. */
    public void paintChangeNow() {
        int side = viewport.cellSize();
        if (!changed.isEmpty()
                && changed.width * changed.height <= MOST_EARLY_CELLS * side * side
                && isFocusControl()) {
            EarlyPaint.paint(this, changed);
        }
    }

    /** Draws every tile ahead of need, so that the first 4 of a game comes as quickly as the second. */
    void prepareTiles() {
        Picture.tilesOf(viewport.size().shape()).forEach(painter::prepare);
    }

    private boolean redrawChanged(Rectangle places) {
        BoardSize size = viewport.size();
        Rectangle all = viewport.places();
        boolean inRing = false;
        changed = NOTHING;
        for (int row = places.y; row < places.y + places.height; row++) {
            int index = (row - all.y) * all.width + places.x - all.x;
            int rowStart = size.cell(0, Math.floorMod(row, size.height()));
            int from = -1;
            int to = -1;
            for (int column = places.x; column < places.x + places.width; column++, index++) {
                boolean onBoard = size.contains(column, row);
                Picture picture = pictureAt(rowStart + (onBoard ? column : Math.floorMod(column, size.width())));
                if (picture != shown[index] && onBoard) {
                    from = from < 0 ? column : from;
                    to = column;
                } else if (picture != shown[index]) {
                    // It is far from its cell, and would make the change too large to be painted early.
                    redraw(viewport.boxAround(row, column, column));
                    inRing = true;
                }
                shown[index] = picture;
            }
            if (from >= 0) {
                Rectangle run = viewport.boxAround(row, from, to);
                redraw(run);
                changed = changed.isEmpty() ? run : changed.union(run);
            }
        }
        return inRing || !changed.isEmpty();
    }

    private void paint(Event event) {
        Rectangle area = event.getBounds();
        Rectangle places = viewport.placesIn(area);
        painter.paint(event.gc, viewport, area, places, this::pictureAt);
        light.paintTints(event.gc, area);
        Rectangle cells = viewport.nearestCells(places);
        for (BiConsumer<GC, Rectangle> layer : layers) {
            layer.accept(event.gc, cells);
        }
        light.paintRims(event.gc, area);
        topLayer.accept(event.gc);
        if (!cells.equals(places)) {
            painter.veilRing(event.gc, viewport, places);
        }
    }

    private Picture pictureAt(int cell) {
        return Picture.of(tiles.at(cell), tiles.dimmed().test(cell));
    }
}

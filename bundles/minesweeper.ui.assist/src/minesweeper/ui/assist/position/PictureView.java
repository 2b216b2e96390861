package minesweeper.ui.assist.position;

import java.util.Base64;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import minesweeper.engine.play.Game;
import minesweeper.engine.text.Texts;
import minesweeper.session.tabs.position.Screenshot;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.canvas.Pixels;
import minesweeper.ui.board.canvas.Sprite;
import minesweeper.ui.services.jobs.Jobs;
import minesweeper.ui.services.jobs.LatestJob;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** The picture that a position was read from, with the doubtful cells and the one under the cursor marked. */
final class PictureView extends Canvas {
    private static final Texts TEXTS = Texts.of(PictureView.class);

    private final Screenshot source;
    private final Supplier<Look> looks;
    private final LatestJob scaling;
    private final AtomicReference<Optional<Pixels>> decoded = new AtomicReference<>(Optional.empty());
    private Optional<Sprite> sprite = Optional.empty();
    private Set<Integer> doubtful = Set.of();
    private int cursorCell = Game.NO_CELL;

    PictureView(Composite parent, Screenshot source, Supplier<Look> looks, Jobs jobs) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND | SWT.NO_FOCUS);
        this.source = source;
        this.looks = looks;
        scaling = jobs.latest(this);
        getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = TEXTS.get("picture")));
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.Resize, event -> scale());
        addListener(SWT.ZoomChanged, event -> scale());
        addListener(SWT.Dispose, event -> setSprite(Optional.empty()));
    }

    /** Takes the largest size of whole cells that fits a room, up to a cell size. */
    Point sizeWithin(int width, int height, int largestCell) {
        int cell = Math.min(largestCell, Math.min(width / source.columns(), height / source.rows()));
        if (cell > 0) {
            return new Point(cell * source.columns(), cell * source.rows());
        }
        double scale = Math.min((double) width / source.columns(), (double) height / source.rows());
        return new Point((int) (scale * source.columns()), (int) (scale * source.rows()));
    }

    /** Returns the cell that is nearest to a point. */
    int cellAt(int x, int y) {
        Point size = getSize();
        int column = Math.max(0, Math.min(size.x - 1, x)) * source.columns() / size.x;
        int row = Math.max(0, Math.min(size.y - 1, y)) * source.rows() / size.y;
        return row * source.columns() + column;
    }

    void mark(Set<Integer> inDoubt, int underCursor) {
        if (underCursor != cursorCell || !inDoubt.equals(doubtful)) {
            doubtful = inDoubt;
            cursorCell = underCursor;
            redraw();
        }
    }

    /** Scales to the screen's own pixels, so that painting stretches nothing. */
    private void scale() {
        Point size = getSize();
        int zoom = getMonitor().getZoom();
        setSprite(Optional.empty());
        if (size.x > 0 && size.y > 0) {
            scaling.run(cancelled -> scaled(size, zoom), ready -> {
                setSprite(Optional.of(new Sprite(getDisplay(), asked -> asked == zoom ? ready : scaled(size, asked))));
                redraw();
            });
        }
    }

    private ImageData scaled(Point size, int zoom) {
        Pixels pixels =
                decoded.get().orElseGet(() -> Pixels.ofPng(Base64.getDecoder().decode(source.png())));
        decoded.set(Optional.of(pixels));
        return pixels.scaledTo(Math.round(size.x * zoom / 100f), Math.round(size.y * zoom / 100f))
                .image();
    }

    private void setSprite(Optional<Sprite> fresh) {
        sprite.ifPresent(Sprite::dispose);
        sprite = fresh;
    }

    private void paint(GC gc) {
        Point size = getSize();
        gc.setBackground(looks.get().stripe());
        gc.fillRectangle(0, 0, size.x, size.y);
        sprite.ifPresent(picture -> picture.paint(gc, 0, 0, size.x, size.y));
        doubtful.forEach(cell -> CellFrames.paintDoubt(gc, bounds(cell)));
        if (cursorCell != Game.NO_CELL) {
            CellFrames.frame(gc, bounds(cursorCell), looks.get().accent());
        }
    }

    private Rectangle bounds(int cell) {
        Point size = getSize();
        int x = cell % source.columns();
        int y = cell / source.columns();
        int left = x * size.x / source.columns();
        int top = y * size.y / source.rows();
        return new Rectangle(
                left, top, (x + 1) * size.x / source.columns() - left, (y + 1) * size.y / source.rows() - top);
    }
}

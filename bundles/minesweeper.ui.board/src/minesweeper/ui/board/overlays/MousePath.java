package minesweeper.ui.board.overlays;

import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import minesweeper.engine.text.Numerals;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.BoardView;
import minesweeper.ui.board.Overlay;
import minesweeper.ui.board.PointerPath;
import minesweeper.ui.board.canvas.Sprite;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.LatestJob;
import minesweeper.ui.services.jobs.Throttle;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;

/**
 * The whole way that the pointer has come, in a replay or once a game is over. Its latest stretch is a line, and all
 * before that a picture which a job draws.
 */
public final class MousePath implements Overlay {
    public static final String ID = "minesweeper.overlay.mousePath";

    private static final Texts TEXTS = Texts.of(MousePath.class);
    private static final int PATIENCE_MS = 300;
    private static final int REST_MS = 250;

    /** A picture of the points before {@code end}. */
    private record Plan(PathPicture.Area area, int end) {}

    private record Drawn(Plan plan, Sprite sprite, int width, int height) {}

    private @Nullable BoardView board;
    private @Nullable LatestJob job;
    private Optional<Plan> underWay = Optional.empty();
    private Optional<Drawn> drawn = Optional.empty();
    private boolean progressShown;

    @Override
    public void attach(BoardView view) {
        board = view;
        job = Services.ofWorkbench().jobs().latest(view.control());
    }

    @Override
    public void positionChanged() {
        if (isShown()) {
            board().redraw();
        } else {
            forget();
        }
    }

    @Override
    public void gameReplaced() {
        forget();
    }

    @Override
    public void paint(GC gc, Rectangle cells) {
        if (!isShown()) {
            return;
        }
        PointerPath path = board().pointerPath();
        Rectangle origin = board().grid();
        var area = new PathPicture.Area(
                board().control().getSize(),
                origin,
                board().control().getMonitor().getZoom());
        Predicate<Plan> fits = plan -> plan.area().equals(area) && plan.end() <= path.size();
        Optional<Drawn> usable = drawn.filter(picture -> fits.test(picture.plan()));
        usable.ifPresent(picture -> picture.sprite().paint(gc, 0, 0, picture.width(), picture.height()));
        int from = usable.map(picture -> picture.plan().end() - 1).orElse(path.start());
        new PathLine(path, from, origin).paint(gc);
        // Early enough for a replay that plays on not to outrun the line.
        if (path.size() - from > PathLine.MOST_POINTS / 2
                && underWay.filter(fits).isEmpty()) {
            draw(path, new Plan(area, path.size() - PathLine.MOST_POINTS / 4));
        }
    }

    @Override
    public void dispose() {
        forget();
    }

    private BoardView board() {
        return Objects.requireNonNull(board);
    }

    private boolean isShown() {
        return board().isReplay() || board().isOver();
    }

    private void draw(PointerPath path, Plan plan) {
        underWay = Optional.of(plan);
        Control canvas = board().control();
        DoubleConsumer progress = new Throttle(PATIENCE_MS, canvas, share -> {
            if (underWay.equals(Optional.of(plan))) {
                say(TEXTS.get("drawingPath", Numerals.percent(share)));
            }
        });
        Objects.requireNonNull(job)
                .run(cancelled -> PathPicture.draw(path, plan.end(), plan.area(), progress, cancelled), pixels -> {
                    forget();
                    ImageDataProvider zooms = zoom -> zoom == plan.area().zoom()
                            ? pixels
                            : blankLike(pixels, zoom, plan.area().zoom());
                    Point size = plan.area().size();
                    drawn = Optional.of(new Drawn(plan, new Sprite(canvas.getDisplay(), zooms), size.x, size.y));
                    rest(plan, canvas);
                    canvas.redraw();
                });
    }

    /** A replay at high speed would otherwise make a picture for each frame, and so fill the heap. */
    private void rest(Plan done, Control canvas) {
        underWay = Optional.of(done);
        canvas.getDisplay().timerExec(REST_MS, () -> {
            if (!canvas.isDisposed() && underWay.equals(Optional.of(done))) {
                underWay = Optional.empty();
                canvas.redraw();
            }
        });
    }

    /** SWT asks for the picture at other zooms too. It is drawn anew before it is shown at any of them. */
    private static ImageData blankLike(ImageData pixels, int zoom, int ownZoom) {
        ImageData blank =
                new ImageData(pixels.width * zoom / ownZoom, pixels.height * zoom / ownZoom, 24, pixels.palette);
        blank.alphaData = new byte[blank.width * blank.height];
        return blank;
    }

    private void say(String progress) {
        if (!board().control().isDisposed()) {
            board().say(progress);
        }
        progressShown = !progress.isEmpty();
    }

    private void forget() {
        Objects.requireNonNull(job).cancel();
        underWay = Optional.empty();
        drawn.ifPresent(picture -> picture.sprite().dispose());
        drawn = Optional.empty();
        if (progressShown) {
            say("");
        }
    }
}

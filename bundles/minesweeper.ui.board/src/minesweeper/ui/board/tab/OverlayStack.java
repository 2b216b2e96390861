package minesweeper.ui.board.tab;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.play.PracticeReason;
import minesweeper.ui.board.BoardView;
import minesweeper.ui.board.Overlay;
import minesweeper.ui.board.canvas.BoardCanvas;
import minesweeper.ui.board.extensions.Contribution;
import minesweeper.ui.board.extensions.Overlays;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** The overlays that are on in a tab. Later ones are painted over earlier ones, and the permanent ones last. */
public final class OverlayStack {
    private final BoardTab tab;
    private final BoardView view;
    private final Runnable whenPainted;
    private final Map<String, Shown> shown = new LinkedHashMap<>();
    private boolean started;
    private Shape shape = Shapes.SQUARE;

    private record Shown(Contribution source, Overlay overlay) {}

    /** The action runs once, soon after the first paint. */
    OverlayStack(BoardTab tab, Runnable whenPainted) {
        this.tab = tab;
        this.whenPainted = whenPainted;
        view = new TabBoardView(tab);
        BoardCanvas canvas = tab.panel().cells();
        canvas.addLayer(this::paint);
        canvas.addListener(SWT.Dispose, event -> forEach(Overlay::dispose));
    }

    public boolean isShown(String id) {
        return shown.containsKey(id);
    }

    /** Switches an overlay on, if it is not, and returns it. One that helps the player makes the game practice. */
    public Optional<Overlay> show(String id) {
        if (!isShown(id)) {
            Overlays.find(id)
                    .filter(this::suits)
                    .ifPresent(source -> source.create(Overlay.class).ifPresent(made -> attach(source, made)));
        }
        return Optional.ofNullable(shown.get(id)).map(Shown::overlay);
    }

    public void toggle(String id) {
        if (isShown(id)) {
            hide(id);
        } else {
            show(id);
        }
        tab.frame().updateBar();
    }

    public void hide(String id) {
        if (isShown(id)) {
            Shown gone = shown.remove(id);
            guard(gone, Overlay::dispose);
            view.redraw();
        }
    }

    void positionChanged() {
        forEach(Overlay::positionChanged);
    }

    void replayMoved() {
        forEach(Overlay::replayMoved);
    }

    /** Tells whether an overlay knows the shape of the tab's board. Any other stays off. */
    public boolean suits(Contribution overlay) {
        return overlay.knows(tab.activity().game().size().shape());
    }

    void gameReplaced() {
        List.copyOf(shown.values()).stream()
                .map(Shown::source)
                .filter(source -> !suits(source))
                .forEach(source -> hide(source.id()));
        Shape before = shape;
        shape = tab.activity().game().size().shape();
        if (started && shape != before) {
            tab.afterPaint(this::showPermanent);
        }
        noteHelp();
        forEach(Overlay::gameReplaced);
    }

    /** Help that a command switched on was asked for one game, and must not quietly make the next one practice. */
    void dropHelp() {
        shown.values().stream()
                .map(Shown::source)
                .filter(source -> Overlays.helps(source) && Overlays.isByCommand(source))
                .map(Contribution::id)
                .toList()
                .forEach(this::hide);
    }

    private void showPermanent() {
        Overlays.always().forEach(always -> show(always.id()));
    }

    private void noteHelp() {
        if (shown.values().stream().anyMatch(one -> Overlays.helps(one.source()))) {
            tab.session().ifPresent(session -> session.note(PracticeReason.OVERLAY));
        }
    }

    private void attach(Contribution source, Overlay overlay) {
        Shown added = new Shown(source, overlay);
        shown.put(source.id(), added);
        for (Contribution always : Overlays.always()) {
            if (isShown(always.id())) {
                shown.put(always.id(), shown.remove(always.id()));
            }
        }
        noteHelp();
        guard(added, fresh -> fresh.attach(view));
        view.redraw();
    }

    private void paint(GC gc, Rectangle cells) {
        if (!started) {
            started = true;
            // Loading other bundles can wait until the board is on the screen.
            tab.afterPaint(() -> {
                showPermanent();
                whenPainted.run();
            });
        }
        if (!tab.isCovered()) {
            forEach(overlay -> {
                overlay.paint(gc, cells);
                gc.setAlpha(255);
            });
        }
    }

    private void forEach(Consumer<Overlay> call) {
        for (Shown one : List.copyOf(shown.values())) {
            guard(one, call);
        }
    }

    /** An overlay that fails is reported and switched off, and the game goes on. */
    private void guard(Shown one, Consumer<Overlay> call) {
        try {
            call.accept(one.overlay());
        } catch (RuntimeException | LinkageError e) {
            shown.remove(one.source().id());
            one.source().report(e);
        }
    }
}

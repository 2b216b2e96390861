package minesweeper.ui.board.editor;

import java.util.Optional;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Move;
import minesweeper.engine.play.Status;
import minesweeper.ui.board.BoardView;
import minesweeper.ui.board.Face;
import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.board.canvas.CellCursor;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.canvas.Tiles;
import minesweeper.ui.board.settings.Settings;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchPage;

/** The inside of a board editor: it holds what is going on, and keeps the widgets and listeners in step with it. */
public final class BoardTab implements BoardView {
    /** Hears what happens in a tab, on the UI thread. */
    public interface Listener {
        /** The tab holds another game or replay. */
        default void gameReplaced() {}

        /** A cell was opened or marked, a move undone, a replay wound, or the game replaced. */
        default void positionChanged() {}

        /** The game being played was won or lost. */
        default void gameEnded() {}
    }

    private static final int AFTER_PAINT_MS = 30;

    private final ListenerList<Listener> listeners = new ListenerList<>();
    private final BoardEditor editor;
    private final Composite root;
    private final BoardPanel panel;
    private final OverlayStack overlays;
    private final CellCursor cursor;
    private final Commentary commentary;
    private final TabTrace trace;
    private final Autosave autosave;
    private Activity activity;
    private @Nullable ReplayBar replayBar;

    BoardTab(Composite parent, BoardEditor editor, String id, Content content) {
        this.editor = editor;
        root = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(root);
        panel = new BoardPanel(root, Look.preferred(), Tiles.covered(BoardSize.BEGINNER));
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(panel);
        overlays = new OverlayStack(this);
        cursor = new CellCursor(panel.cells());
        panel.cells().addLayer(new PlayLayer(this));
        commentary = new Commentary(this, editor);
        trace = new TabTrace(panel.cells(), editor);
        autosave = new Autosave(this, id);
        activity = content.start(this);
        new PointerInput(this, trace);
        panel.onFaceClicked(this::newGame);
        Settings.listen(root, event -> followPreferences());
        replaced();
    }

    public Activity activity() {
        return activity;
    }

    /** Returns the game being played, or nothing in a replay. */
    public Optional<Play> play() {
        return activity instanceof Play play ? Optional.of(play) : Optional.empty();
    }

    /** Returns the replay being watched, or nothing in a game. */
    public Optional<Watch> watch() {
        return activity instanceof Watch watch ? Optional.of(watch) : Optional.empty();
    }

    public BoardPanel panel() {
        return panel;
    }

    public CellCursor cursor() {
        return cursor;
    }

    public OverlayStack overlays() {
        return overlays;
    }

    public IWorkbenchPage page() {
        return editor.getSite().getPage();
    }

    public BoardEditor editor() {
        return editor;
    }

    public void addListener(Listener listener) {
        listeners.add(listener);
    }

    public void removeListener(Listener listener) {
        listeners.remove(listener);
    }

    /** Drops what the tab holds for something else. */
    public void show(Content content) {
        activity.dispose();
        activity = content.start(this);
        replaced();
    }

    public void newGame() {
        show(Content.newGame(activity.choice()));
    }

    /** Runs what a key stands for, so that the trace times it like a click. */
    public void keyPressed(Runnable action) {
        trace.inputBegins(System.nanoTime());
        action.run();
        trace.inputEnds();
    }

    @Override
    public BoardSize size() {
        return activity.game().size();
    }

    @Override
    public Position position() {
        return activity.game().position();
    }

    @Override
    public Rectangle cellBounds(int cell) {
        return panel.cells().viewport().bounds(cell);
    }

    @Override
    public void redraw(int cell) {
        panel.cells().redrawCell(cell);
    }

    @Override
    public void redraw() {
        panel.cells().redraw();
    }

    Display display() {
        return editor.getSite().getWorkbenchWindow().getWorkbench().getDisplay();
    }

    Autosave autosave() {
        return autosave;
    }

    /** Puts off work that the player is not waiting for. */
    void afterPaint(Runnable work) {
        display().timerExec(AFTER_PAINT_MS, () -> {
            if (!root.isDisposed()) {
                work.run();
            }
        });
    }

    boolean isCovered() {
        return activity.state() == TabState.PAUSED;
    }

    /** Brings cells, counters and face up to date. */
    void update() {
        Game game = activity.game();
        if (panel.show(isCovered() ? Tiles.covered(game.size()) : Tiles.of(game))) {
            trace.paintCaused();
            panel.cells().paintChangeNow();
        }
        panel.showHeader(game.minesLeft(), face(game), activity.timeMs() / 1000);
        commentary.followState();
        autosave.soon();
    }

    void moveMade(Move move) {
        update();
        commentary.moveMade(move);
        firePositionChanged();
    }

    void gameEnded(Move move) {
        moveMade(move);
        commentary.gameEnded(move);
        autosave.now();
        listeners.forEach(Listener::gameEnded);
    }

    void gameRewound() {
        autosave.gameReplaced();
        commentary.reset();
        overlays.markPracticeIfHelping();
        redraw();
        positionChanged();
    }

    void replayMoved(boolean boardChanged) {
        ReplayBar bar = replayBar;
        if (bar != null) {
            bar.follow();
        }
        if (boardChanged) {
            commentary.reset();
            positionChanged();
        } else {
            update();
        }
        if (activity.game().pointerCell() != Game.NO_CELL) {
            panel.cells().reveal(activity.game().pointerCell());
        }
        overlays.replayMoved();
    }

    private void positionChanged() {
        update();
        firePositionChanged();
    }

    private void firePositionChanged() {
        overlays.positionChanged();
        listeners.forEach(Listener::positionChanged);
    }

    private void replaced() {
        ReplayBar old = replayBar;
        if (old != null) {
            old.dispose();
        }
        ReplayBar bar = activity instanceof Watch watch ? new ReplayBar(root, this, watch) : null;
        replayBar = bar;
        if (bar != null) {
            GridDataFactory.fillDefaults().applyTo(bar);
        }
        if (old != bar) {
            root.layout();
        }
        gameRewound();
        cursor.restart();
        listeners.forEach(Listener::gameReplaced);
    }

    /** A new look applies at once. New rules apply only to a board that nobody has touched. */
    private void followPreferences() {
        panel.setLook(Look.preferred());
        if (activity instanceof Play play && play.isOutdated()) {
            newGame();
        }
    }

    private static Face face(Game game) {
        Status status = game.status();
        if (status.isOver()) {
            return status.isWon() ? Face.WON : Face.LOST;
        }
        return game.isPushing() ? Face.WORRIED : Face.SMILING;
    }
}

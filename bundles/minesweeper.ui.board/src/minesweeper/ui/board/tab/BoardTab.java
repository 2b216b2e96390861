package minesweeper.ui.board.tab;

import java.util.Optional;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Move;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Status;
import minesweeper.session.Challenge;
import minesweeper.session.GameSession;
import minesweeper.session.tabs.StrayNewGame;
import minesweeper.session.tabs.TabContent;
import minesweeper.ui.board.Face;
import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.board.canvas.CellCursor;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.canvas.Tiles;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Settings;
import minesweeper.ui.services.storage.Autosave;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;

/** The inside of a board editor: it holds what is going on, and keeps the widgets and listeners in step with it. */
public final class BoardTab {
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
    private final TabHost host;
    private final Services services;
    private final Composite root;
    private final BoardPanel panel;
    private final OverlayStack overlays;
    private final TabFeatures features = new TabFeatures(this);
    private final CellCursor cursor;
    private final Commentary commentary;
    private final TabTrace trace;
    private final Autosave autosave;
    private final LiveCounters counters;
    private final StrayNewGame strayNewGame = new StrayNewGame();
    private Activity activity;
    private Optional<TabBar> bar = Optional.empty();

    public BoardTab(Composite parent, TabHost host, String id, TabContent content) {
        this.host = host;
        services = Services.of(host.part().getSite());
        root = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(root);
        panel = new BoardPanel(root, Look.preferred(services.settings()), Tiles.covered(BoardSize.BEGINNER));
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(panel);
        panel.follow(services.settings());
        counters = new LiveCounters(this);
        overlays = new OverlayStack(this, features::start);
        cursor = new CellCursor(panel.cells());
        panel.cells().addLayer(new PlayLayer(this));
        commentary = new Commentary(this, host);
        trace = new TabTrace(panel.cells(), host.part());
        autosave = new Autosave(services.savedTabs(), id, () -> activity().content(), panel::view);
        activity = start(content);
        new PointerInput(this, trace);
        addListener(new NextSteps(this));
        panel.onFaceClicked(this::newGame);
        services.settings().listen(root, event -> followPreferences());
        replaced();
    }

    public Activity activity() {
        return activity;
    }

    /** Returns the game being played, or nothing in a replay. */
    public Optional<Play> play() {
        return activity instanceof Play play ? Optional.of(play) : Optional.empty();
    }

    public Optional<GameSession> session() {
        return play().map(Play::session);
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

    /** Returns one of the tab's {@link TabFeature features}, or nothing if it is not installed or has failed. */
    public <T> Optional<T> feature(Class<T> type) {
        return features.find(type);
    }

    public Services services() {
        return services;
    }

    public Contents contents() {
        return new Contents(services);
    }

    public IEditorPart editor() {
        return host.part();
    }

    public IWorkbenchPage page() {
        return editor().getSite().getPage();
    }

    public void addListener(Listener listener) {
        listeners.add(listener);
    }

    public void removeListener(Listener listener) {
        listeners.remove(listener);
    }

    /** Drops what the tab holds for something else. */
    public void show(TabContent content) {
        session().ifPresent(GameSession::abandon);
        activity.dispose();
        strayNewGame.replaced(activity.content(), content);
        activity = start(content);
        replaced();
    }

    /** Opens another tab. */
    public void open(TabContent content) {
        host.open(content);
    }

    public void newGame() {
        show(contents().newGame(activity.choice()));
    }

    /** Takes back the last move or, where there is none, the New Game that ended a game under way. */
    public void undo() {
        session()
                .ifPresent(session -> strayNewGame
                        .undo(session)
                        .ifPresentOrElse(
                                abandoned -> {
                                    services.levels().setLast(abandoned.choice());
                                    show(abandoned);
                                },
                                session::undo));
    }

    /** Lets a text field in the tab have the keys that are otherwise commands, while it has the focus. */
    public void yieldKeysTo(Control field) {
        field.addListener(SWT.FocusIn, event -> host.setTyping(true));
        field.addListener(SWT.FocusOut, event -> host.setTyping(false));
        field.addListener(SWT.Dispose, event -> host.setTyping(false));
    }

    /** Returns a strip across the top of the tab. It is to be filled, and later disposed, and each told to {@link #bannerChanged}. */
    public Composite addBanner() {
        Composite banner = new Composite(root, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(banner);
        banner.moveAbove(null);
        return banner;
    }

    public void bannerChanged() {
        root.layout(true, true);
        panel.surroundingsChanged();
    }

    /** Returns the size that the bar under a replay or a race needs, which is none in any other game. */
    public Point controlsSize() {
        return bar.map(shown -> shown.computeSize(SWT.DEFAULT, SWT.DEFAULT)).orElse(new Point(0, 0));
    }

    /** Puts a sentence or two under the board, until the next move. */
    public void say(String text) {
        panel.caption().setDetail(text);
    }

    /** Runs what a key stands for, so that the trace times it like a click. */
    public void keyPressed(Runnable action) {
        trace.inputBegins(System.nanoTime());
        action.run();
        trace.inputEnds();
    }

    /** Tells whether a pause hides the position, or a replay that may yet be raced. */
    public boolean isCovered() {
        return activity instanceof Watch watch ? watch.isCovered() : activity.state() == TabState.PAUSED;
    }

    /**
     * Takes the mark of an orderly exit off a restored game at once. Otherwise a player could click a mine, kill the
     * program and get the game back, still ranked.
     */
    public void claimRestoredGame() {
        session()
                .filter(session -> session.state().isUnderWay())
                .ifPresent(session -> autosave.now(() -> session.note(PracticeReason.UNSAVED)));
    }

    /** Ends what is going on, and saves it for the next start if the program is exiting. */
    public void close(boolean exiting) {
        if (!exiting) {
            session().ifPresent(GameSession::abandon);
        }
        activity.dispose();
        autosave.close(exiting);
    }

    /** Puts off work that the player is not waiting for. */
    public void afterPaint(Runnable work) {
        display().timerExec(AFTER_PAINT_MS, () -> {
            if (!root.isDisposed()) {
                work.run();
            }
        });
    }

    Display display() {
        return page().getWorkbenchWindow().getWorkbench().getDisplay();
    }

    TabHost host() {
        return host;
    }

    Autosave autosave() {
        return autosave;
    }

    /** Brings cells, counters and face up to date. */
    void update() {
        Game game = activity.game();
        if (panel.show(tiles(game))) {
            trace.paintCaused();
            panel.cells().paintChangeNow();
        }
        panel.showHeader(game.minesLeft(), face(game));
        updateClock();
        counters.gameChanged();
        bar.ifPresent(TabBar::follow);
        commentary.followState();
        autosave.soon();
    }

    void updateClock() {
        panel.showTime(activity.timeMs(), services.settings().clockDecimals());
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
        overlays.gameReplaced();
        panel.cells().redraw();
        update();
        firePositionChanged();
    }

    void replayMoved(boolean boardChanged) {

        update();
        if (boardChanged) {
            commentary.reset();
            firePositionChanged();
        }
        if (activity.game().pointerCell() != Game.NO_CELL) {
            panel.cells().reveal(activity.game().pointerCell());
        }
        overlays.replayMoved();
    }

    private Activity start(TabContent content) {
        return content instanceof TabContent.Watching watching
                ? new Watch(this, watching)
                : new Play(this, (TabContent.Playing) content);
    }

    private void firePositionChanged() {
        trace.position(activity.game());
        overlays.positionChanged();
        listeners.forEach(Listener::positionChanged);
    }

    private Optional<TabBar> createBar() {
        if (activity instanceof Play play) {
            return play.session()
                    .origin()
                    .challenge()
                    .filter(Challenge.Race.class::isInstance)
                    .map(race -> new RaceBar(root, this, play, (Challenge.Race) race));
        }
        return Optional.of(new WatchBar(root, this, (Watch) activity));
    }

    private void replaced() {
        Optional<TabBar> old = bar;
        old.ifPresent(Control::dispose);
        bar = createBar();
        bar.ifPresent(GridDataFactory.fillDefaults()::applyTo);
        if (!old.equals(bar)) {
            root.layout();
            panel.surroundingsChanged();
        }
        gameRewound();
        cursor.restart();
        listeners.forEach(Listener::gameReplaced);
    }

    /** A new look applies at once. New rules apply only to a board that nobody has touched. */
    private void followPreferences() {
        panel.follow(services.settings());
        if (activity instanceof Play play && play.isOutdated()) {
            newGame();
        } else {
            update();
        }
    }

    private Tiles tiles(Game game) {
        if (isCovered()) {
            return Tiles.covered(game.size());
        }
        return services.settings().isOn(Settings.DIM_FINISHED) ? Tiles.dimmingFinished(game) : Tiles.of(game);
    }

    private static Face face(Game game) {
        Status status = game.status();
        if (status.isOver()) {
            return status.isWon() ? Face.WON : Face.LOST;
        }
        return game.isPushing() ? Face.WORRIED : Face.SMILING;
    }
}

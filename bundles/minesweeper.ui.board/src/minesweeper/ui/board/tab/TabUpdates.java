package minesweeper.ui.board.tab;

import minesweeper.art.Mood;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Move;
import minesweeper.ui.board.Face;
import minesweeper.ui.board.canvas.BoardPanel;
import minesweeper.ui.board.canvas.Tiles;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.core.runtime.ListenerList;

/** Keeps a tab's widgets, overlays and listeners in step with the game that is played or watched in it. */
final class TabUpdates {
    private final ListenerList<BoardTab.Listener> listeners = new ListenerList<>();
    private final BoardTab tab;
    private final BoardPanel panel;
    private final TabTrace trace;

    private final Commentary commentary;

    TabUpdates(BoardTab tab, TabTrace trace) {
        this.tab = tab;
        this.trace = trace;
        panel = tab.panel();

        commentary = new Commentary(tab, tab.host());
    }

    ListenerList<BoardTab.Listener> listeners() {
        return listeners;
    }

    /** Brings cells, counters and face up to date. */
    void update() {
        Game game = tab.activity().game();
        if (panel.show(tiles(game))) {
            trace.paintCaused();
            panel.cells().paintChangeNow();
        }
        panel.showHeader(game.minesLeft(), face(game));
        updateClock();
        listeners.forEach(BoardTab.Listener::changed);
        tab.frame().updateBar();
        commentary.followState();
        tab.autosave().soon();
    }

    void tell(String text) {
        commentary.tell(text);
    }

    void updateClock() {
        panel.showTime(tab.activity().timeMs(), tab.services().settings().clockDecimals());
    }

    void moveMade(Move move) {
        update();
        commentary.moveMade(move);
        positionChanged();
    }

    void gameEnded(Move move) {
        moveMade(move);
        commentary.gameEnded(move);
        tab.autosave().now();
        listeners.forEach(BoardTab.Listener::gameEnded);
    }

    void gameRewound() {
        tab.autosave().gameReplaced();
        commentary.reset();
        tab.overlays().gameReplaced();
        panel.cells().redraw();
        update();
        positionChanged();
    }

    void gameReplaced() {
        tab.overlays().dropHelp();
        tab.frame().replaceBar();
        gameRewound();
        tab.cursor().restart();
        listeners.forEach(BoardTab.Listener::gameReplaced);
    }

    void replayMoved(boolean boardChanged) {
        update();
        if (boardChanged) {
            commentary.reset();
            positionChanged();
        }
        int pointed = tab.activity().game().pointerCell();
        if (pointed != Game.NO_CELL) {
            panel.cells().reveal(pointed);
        }
        tab.overlays().replayMoved();
    }

    private void positionChanged() {
        trace.position(tab.activity().game());
        tab.overlays().positionChanged();
        listeners.forEach(BoardTab.Listener::positionChanged);
    }

    private Tiles tiles(Game game) {
        if (tab.isCovered()) {
            return Tiles.covered(game.size());
        }
        return tab.services().settings().isOn(Settings.DIM_FINISHED) ? Tiles.dimmingFinished(game) : Tiles.of(game);
    }

    private static Face face(Game game) {
        return Face.valueOf(Mood.of(game).name());
    }
}

package minesweeper.ui.board.editor;

import java.util.concurrent.ThreadLocalRandom;
import minesweeper.engine.play.Status;
import minesweeper.store.SavedTab;
import minesweeper.ui.board.workbench.SavedTabs;
import minesweeper.ui.board.workbench.UiTimer;

/** Keeps a tab on disk, at most a moment behind what it shows. */
final class Autosave {
    private static final int DELAY_MS = 400;

    private final BoardTab tab;
    private final String id;
    private final UiTimer timer;
    private long gameKey;
    private boolean closed;

    Autosave(BoardTab tab, String id) {
        this.tab = tab;
        this.id = id;
        timer = new UiTimer(tab.display(), this::now);
    }

    /** The inputs from now on do not continue those that were saved. */
    void gameReplaced() {
        gameKey = ThreadLocalRandom.current().nextLong();
    }

    void soon() {
        if (!closed) {
            timer.start(DELAY_MS);
        }
    }

    void now() {
        timer.cancel();
        if (!closed) {
            SavedTabs.save(snapshot(false));
        }
    }

    /**
     * Takes the mark of an orderly exit off the saved game before any move is made. If that fails the same game could
     * be restored again, with its mines known, so it becomes practice.
     */
    void claimRestoredGame() {
        tab.play()
                .filter(play -> isUnderWay(play) && !SavedTabs.saveNow(snapshot(false)))
                .ifPresent(Play::markPractice);
    }

    /** Saves the tab for the next start or, if the player closed it, keeps only a game that is under way. */
    void close(boolean exiting) {
        timer.cancel();
        closed = true;
        if (exiting) {
            SavedTabs.save(snapshot(true));
        } else if (tab.play().filter(Autosave::isUnderWay).isPresent()) {
            SavedTabs.close(snapshot(true));
        } else {
            SavedTabs.delete(id);
        }
    }

    private static boolean isUnderWay(Play play) {
        return play.game().status() == Status.RUNNING;
    }

    private SavedTab snapshot(boolean orderly) {
        return TabSnapshots.take(tab, id, gameKey, orderly);
    }
}

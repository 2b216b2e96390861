package minesweeper.ui.assist.clicks;

import java.util.Optional;
import java.util.Set;
import minesweeper.clicks.FewestClicks;
import minesweeper.clicks.Solution;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Replay;
import minesweeper.engine.text.Texts;
import minesweeper.session.tabs.TabContent;
import minesweeper.session.tabs.board.Watching;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.jobs.LatestJob;
import minesweeper.ui.services.jobs.UiTimer;

/** One request to watch a tab's board being cleared in the fewest clicks. It lapses when the tab moves on. */
final class PerfectGame implements BoardTab.Listener {
    private static final Texts TEXTS = Texts.of(PerfectGame.class);

    /** Most searches are over before anybody could read that one is under way. */
    private static final int PATIENCE_MS = 300;

    private record Found(Solution solution, TabContent content) {}

    private final BoardTab tab;
    private final LatestJob job;
    private final UiTimer patience;
    private boolean announced;

    PerfectGame(BoardTab tab, Minefield mines) {
        this.tab = tab;
        job = tab.services().jobs().latest(tab.panel());
        patience = new UiTimer(tab.panel().getDisplay(), this::announce);
        patience.start(PATIENCE_MS);
        tab.addListener(this);
        job.run(
                cancelled -> FewestClicks.of(mines, cancelled).map(PerfectGame::toWatch),
                found -> found.ifPresent(this::open),
                fault -> {
                    end();
                    tab.say(fault);
                });
    }

    /** Returns a tab's mines, once they are no secret. */
    static Optional<Minefield> knownMines(BoardTab tab) {
        Minefield mines = tab.activity().game().minefield();
        return mines != null && tab.showsKnownBoard() ? Optional.of(mines) : Optional.empty();
    }

    /** The replay is nobody's game: it is practice, even if it is saved and imported. */
    private static Found toWatch(Solution solution) {
        String name = TEXTS.get(
                solution.complete() ? "perfectGame" : "shortestFound",
                solution.clicks().size());
        Replay replay = new Replay(solution.recording(), Dealing.GIVEN, name, null, Set.of(PracticeReason.COMPUTED));
        return new Found(solution, Watching.of(replay, name));
    }

    private void announce() {
        if (!tab.panel().isDisposed()) {
            announced = true;
            tab.say(TEXTS.get("findingFewest"));
        }
    }

    private void open(Found found) {
        end();
        String words = found.solution.complete() ? TEXTS.get("perfectGameNote") : TEXTS.get("shortestFoundNote");
        Boards.open(tab.page(), found.content).ifPresent(opened -> opened.say(words));
    }

    @Override
    public void positionChanged() {
        if (tab.watch().isEmpty()) {
            end();
        }
    }

    @Override
    public void gameReplaced() {
        end();
    }

    void end() {
        job.cancel();
        patience.cancel();
        tab.removeListener(this);
        if (announced && !tab.panel().isDisposed()) {
            tab.say("");
        }
        announced = false;
    }
}

package minesweeper.ui.board.editor;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.PracticeReason;
import minesweeper.session.Challenge;
import minesweeper.session.GameSession;
import minesweeper.session.Origin;
import minesweeper.session.SessionState;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.tabs.TabContent;
import minesweeper.session.tabs.TabSnapshots;
import minesweeper.session.tabs.board.BoardContent;
import minesweeper.ui.board.canvas.BoardKeys;
import minesweeper.ui.board.counters.LiveCounters;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.board.input.PointerInput;
import minesweeper.ui.board.nextsteps.NextSteps;
import minesweeper.ui.board.race.RaceBar;
import minesweeper.ui.board.replay.ReplayBar;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.board.tab.TabHost;
import minesweeper.ui.board.tab.TabState;
import minesweeper.ui.services.Services;
import org.eclipse.jface.action.IStatusLineManager;
import org.eclipse.jface.action.SubStatusLineManager;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.ISources;
import org.eclipse.ui.services.IEvaluationService;

/** A board as the workbench knows it. */
public final class BoardEditor extends SelfSavingEditor<BoardContent> implements TabHost, WithSideView {

    private Optional<BoardTab> tab = Optional.empty();
    private String status = "";
    private Optional<BoardKeys> keys = Optional.empty();

    /** A game that is still being read is most likely an ordinary one. */
    private Optional<String> side = Optional.of(HEROES);

    public BoardEditor() {
        super(BoardContent.class, BoardContent::read);
    }

    @Override
    protected BoardContent blank() {
        Services services = Services.of(getSite());
        return new GameFactory(services).newGame(services.levels().last());
    }

    @Override
    protected void create(Composite parent, String id, BoardContent content) {
        BoardTab made = new BoardTab(parent, this, id, content, BoardEditor::addParts);
        tab = Optional.of(made);
        setPartName(made.activity().title());
        new FocusPauser(made, this::showStatus);
        keys = Optional.of(new BoardKeys(getSite(), made.panel().cells()));
        made.panel().addDisposeListener(event -> made.close(isExiting()));
    }

    @Override
    protected void restore(Composite parent, String id, TabSnapshots.Restored<BoardContent> saved) {
        create(parent, id, saved.content());
        tab.orElseThrow().panel().restoreView(saved.view());
        tab.orElseThrow().claimRestoredGame();
    }

    private static void addParts(BoardTab tab) {
        PointerInput.attach(tab);
        LiveCounters.attach(tab);
        NextSteps.attach(tab);
        RaceBar.attach(tab);
        ReplayBar.attach(tab);
    }

    /** Returns the tab, or nothing while a long game is being read. */
    public Optional<BoardTab> tab() {
        return tab;
    }

    @Override
    public Optional<String> sideView() {
        // A retry keeps the side as it is, or the board would move under the player's hand.
        tab.filter(shown -> !isRetry(shown)).ifPresent(shown -> side = sideViewOf(shown));
        return side;
    }

    private static boolean isRetry(BoardTab tab) {
        return tab.session()
                .filter(session -> session.origin().challenge().isEmpty())
                .map(GameSession::practiceReasons)
                .filter(reasons -> reasons.contains(PracticeReason.REPEATED)
                        && Collections.disjoint(
                                reasons,
                                List.of(PracticeReason.GIVEN, PracticeReason.SEEDED, PracticeReason.PLAYED_ON)))
                .isPresent();
    }

    private static Optional<String> sideViewOf(BoardTab tab) {
        Optional<Origin> origin = tab.session().map(GameSession::origin);
        if (origin.flatMap(game -> game.challenge(Challenge.Daily.class)).isPresent()) {
            return Optional.of(CALENDAR);
        }
        boolean ranked = origin.map(Origin::canBeRanked)
                .orElseGet(() -> tab.activity()
                        .replay()
                        .filter(replay -> !replay.practice())
                        .isPresent());
        return ranked ? Optional.of(HEROES) : Optional.empty();
    }

    @Override
    public IEditorPart part() {
        return this;
    }

    @Override
    public void setLabel(String title, TabState state) {
        setPartName(title);
        setTitleImage(state.icon());
        // Menus ask whether a command applies as they open, but the toolbar has to be told.
        getSite().getService(IEvaluationService.class).requestEvaluation(ISources.ACTIVE_EDITOR_NAME);
    }

    @Override
    public void setStatus(String text) {
        status = text;
        showStatus();
    }

    @Override
    public void setTyping(boolean typing) {
        keys.ifPresent(board -> board.setWanted(!typing));
    }

    @Override
    public boolean startInFormerTab(LevelChoice choice) {
        return Detours.startBack(tab.orElseThrow(), choice);
    }

    @Override
    public void open(TabContent content) {
        Boards.open(getSite().getPage(), content);
    }

    @Override
    public List<SessionState> gamesUnderWay(BoardSize size) {
        return Boards.gamesUnderWay(getSite().getPage(), size);
    }

    /** All boards share one status line, which belongs to the active one. */
    private void showStatus() {
        if (getSite().getPage().getActiveEditor() == this) {
            // The window's own, since the editor's is hidden while a view has the focus.
            var editors = (SubStatusLineManager) getEditorSite().getActionBars().getStatusLineManager();
            ((IStatusLineManager) editors.getParent()).setMessage(status);
        }
    }

    @Override
    public String getTitleToolTip() {
        return tab.map(shown -> shown.activity().title() + " – "
                        + shown.activity().state().label())
                .orElse("");
    }

    @Override
    public void setFocus() {
        tab.ifPresent(shown -> shown.panel().setFocus());
    }
}

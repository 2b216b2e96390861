package minesweeper.ui.heroes.board;

import java.util.List;
import minesweeper.engine.play.Dealing;
import minesweeper.store.games.StoredGame;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.records.GameList;
import minesweeper.ui.records.StoreView;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** The ten best wins of a level. It follows the active tab. */
public final class HeroesView extends StoreView<HeroesPanel> implements GameList {
    public static final String ID = "minesweeper.view.heroes";

    @Override
    protected HeroesPanel createPanel(Composite parent) {
        HeroesPanel panel = new HeroesPanel(parent, services());
        offerCommands(panel.viewer());
        Runnable stop = Boards.follow(
                getSite().getPage(),
                active -> active.filter(HeroesView::isOfALevel)
                        .ifPresent(tab -> panel.follow(tab.activity().level())));
        parent.addListener(SWT.Dispose, event -> stop.run());
        return panel;
    }

    @Override
    public List<Long> selectedGames() {
        return panel().viewer().getStructuredSelection().getFirstElement() instanceof Hero hero
                ? hero.game().map(StoredGame::id).stream().toList()
                : List.of();
    }

    /** A given, retried or daily board is never listed, so the list of its size would mislead. */
    private static boolean isOfALevel(BoardTab tab) {
        return tab.watch().isPresent() || !tab.activity().level().dealing().equals(Dealing.GIVEN);
    }
}

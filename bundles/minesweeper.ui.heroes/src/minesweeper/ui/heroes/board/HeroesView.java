package minesweeper.ui.heroes.board;

import java.util.List;
import minesweeper.store.StoredGame;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.tab.Activity;
import minesweeper.ui.heroes.GameList;
import minesweeper.ui.heroes.StoreView;
import minesweeper.ui.services.jobs.Trace;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** The ten best times of a level. It follows the active tab. */
public final class HeroesView extends StoreView<HeroesPanel> implements GameList {
    public static final String ID = "minesweeper.view.heroes";

    @Override
    protected HeroesPanel createPanel(Composite parent) {
        HeroesPanel panel = new HeroesPanel(parent, services(), this::returnToBoard);
        offerCommands(panel.viewer());
        Runnable stop = Boards.follow(
                getSite().getPage(),
                active -> active.ifPresent(tab -> {
                    Activity activity = tab.activity();
                    if (!activity.game().status().isOver()
                            && panel.closePrompt()
                            && getSite().getPage().getActivePart() == this) {
                        returnToBoard();
                    }
                    panel.follow(activity.level());
                }));
        parent.addListener(SWT.Dispose, event -> stop.run());
        return panel;
    }

    private void returnToBoard() {
        Boards.active(getSite().getPage()).ifPresent(tab -> tab.page().activate(tab.editor()));
    }

    /** Highlights a new entry and asks for its name. */
    void welcome(Hero hero, boolean takeFocus) {
        panel().welcome(hero);
        if (takeFocus) {
            setFocus();
            Trace.line("prompt name");
        }
    }

    @Override
    public List<Long> selectedGames() {
        return panel().viewer().getStructuredSelection().getFirstElement() instanceof Hero hero
                ? hero.game().map(StoredGame::id).stream().toList()
                : List.of();
    }
}

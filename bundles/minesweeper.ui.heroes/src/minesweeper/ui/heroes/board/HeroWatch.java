package minesweeper.ui.heroes.board;

import minesweeper.engine.play.Replay;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.storage.Storage;
import org.eclipse.core.runtime.ILog;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;

/** Brings up the hero board when a stored game has made it, also while the view is closed. */
public final class HeroWatch implements IStartup, Storage.Listener {
    @Override
    public void earlyStartup() {
        Services.ofWorkbench().storage().addListener(this);
    }

    @Override
    public void gameStored(long id, Replay game) {
        IWorkbenchWindow[] windows = PlatformUI.getWorkbench().getWorkbenchWindows();
        if (!game.practice() && windows.length > 0) {
            IWorkbenchWindow window = windows[0];
            Services.of(window)
                    .storage()
                    .query(window.getShell())
                    .run(
                            store -> Hero.rank(store.heroes(game.level(), false)),
                            heroes -> heroes.stream()
                                    .filter(hero -> hero.is(id))
                                    .findFirst()
                                    .ifPresent(hero -> welcome(window.getActivePage(), hero)));
        }
    }

    private static void welcome(IWorkbenchPage page, Hero hero) {
        // A fast player is already in the next game, whose keys and cell size must stay as they are.
        boolean resting = Boards.active(page)
                .filter(tab -> tab.activity().game().status().isOver())
                .isPresent();
        try {
            IViewPart view = resting ? page.showView(HeroesView.ID) : page.findView(HeroesView.ID);
            if (view instanceof HeroesView heroes) {
                heroes.welcome(hero, resting);
            }
        } catch (PartInitException e) {
            ILog.get().log(e.getStatus());
        }
    }
}

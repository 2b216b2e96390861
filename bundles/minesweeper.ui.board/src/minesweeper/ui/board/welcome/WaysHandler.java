package minesweeper.ui.board.welcome;

import minesweeper.engine.text.Texts;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.services.handlers.WindowHandler;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;

/** Offers the ways of the first start again. */
public final class WaysHandler extends WindowHandler {
    private static final Texts TEXTS = Texts.of(WaysHandler.class);

    @Override
    protected void execute(IWorkbenchWindow window) {
        IWorkbenchPage page = window.getActivePage();
        new WaysDialog(page).ask().ifPresent(way -> {
            Boards.active(page)
                    .filter(tab -> tab.session()
                            .filter(session -> session.state().isUnderWay())
                            .isPresent())
                    .ifPresent(tab -> tab.say(TEXTS.get("dealingFromNextGame", way.label())));
            way.take(page);
        });
    }
}

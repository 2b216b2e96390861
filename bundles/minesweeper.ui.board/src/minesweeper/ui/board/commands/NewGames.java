package minesweeper.ui.board.commands;

import minesweeper.engine.BoardSize;
import minesweeper.session.levels.ChosenGame;
import minesweeper.session.levels.LevelChoice;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.ui.IWorkbenchPage;

/** Starts games for the Game menu. */
public final class NewGames {

    private NewGames() {}

    /** Starts a game in the active board, or in a new tab if the active editor is something else. */
    static void start(IWorkbenchPage page, LevelChoice choice) {
        Services.of(page).levels().setLast(choice);

        Boards.active(page)
                .ifPresentOrElse(
                        tab -> startIn(tab, choice),
                        () -> Boards.open(page, GameFactory.of(page).newGame(choice)));
    }

    /** Starts a game from the chooser, whose board type and guesses then hold for other levels too. */
    static void start(IWorkbenchPage page, ChosenGame game) {
        Services services = Services.of(page);
        IPreferenceStore store = services.settings().store();
        game.usualDealing().ifPresent(way -> store.setValue(Settings.DEALING, way.encode()));
        store.setValue(Settings.GUESSES, game.dealing().guesses().id());
        if (!game.isListed()) {
            services.levels().setCustom(game.level());
        }
        start(page, game.choice());
    }

    static LevelChoice currentChoice(IWorkbenchPage page) {
        return Boards.active(page)
                .map(tab -> tab.activity().choice())
                .orElseGet(Services.of(page).levels()::last);
    }

    public static void start(IWorkbenchPage page, BoardSize size) {
        start(page, Services.of(page).levels().choiceOf(size));
    }

    private static void startIn(BoardTab tab, LevelChoice choice) {
        tab.page().activate(tab.editor());
        tab.panel().setFocus();
        tab.keyPressed(() -> tab.newGame(choice));
    }
}

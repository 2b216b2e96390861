package minesweeper.ui.board.commands;

import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Status;
import minesweeper.engine.text.Texts;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.tabs.board.BoardContent;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.board.tab.Play;
import minesweeper.ui.services.Services;
import org.eclipse.ui.IWorkbenchPage;

/** Starts games for the Game menu. */
public final class NewGames {
    private static final Texts TEXTS = Texts.of(NewGames.class);

    private NewGames() {}

    /** Starts a game in the active board, or in a new tab if the active editor is something else. */
    static void start(IWorkbenchPage page, LevelChoice choice) {
        Services.of(page).levels().setLast(choice);
        BoardContent game = GameFactory.of(page).newGame(choice);
        Boards.active(page).ifPresentOrElse(tab -> show(tab, game), () -> Boards.open(page, game));
    }

    /** Follows a new choice at once, or says that it holds from the next game. */
    static void startUnlessUnderWay(IWorkbenchPage page, LevelChoice next, String chosen) {
        Boards.active(page).ifPresent(tab -> {
            if (tab.activity() instanceof Play play && play.game().status() == Status.RUNNING) {
                play.setChoice(next);
                tab.say(TEXTS.get("dealingFromNextGame", chosen));
            } else if (tab.play().isPresent()) {
                start(page, next);
            }
        });
    }

    static LevelChoice currentChoice(IWorkbenchPage page) {
        return Boards.active(page)
                .map(tab -> tab.activity().choice())
                .orElseGet(Services.of(page).levels()::last);
    }

    public static void start(IWorkbenchPage page, BoardSize size) {
        start(page, Services.of(page).levels().choiceOf(size));
    }

    private static void show(BoardTab tab, BoardContent game) {
        tab.keyPressed(() -> tab.show(game));
        tab.page().activate(tab.editor());
        tab.panel().setFocus();
    }
}

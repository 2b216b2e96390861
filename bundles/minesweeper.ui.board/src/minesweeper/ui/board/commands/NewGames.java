package minesweeper.ui.board.commands;

import minesweeper.engine.BoardSize;
import minesweeper.ui.board.editor.BoardTab;
import minesweeper.ui.board.editor.Content;
import minesweeper.ui.board.settings.LevelChoice;
import minesweeper.ui.board.settings.NamedLevels;
import minesweeper.ui.board.workbench.Boards;
import org.eclipse.ui.IWorkbenchPage;

/** Starts games for the Game menu. */
final class NewGames {
    private NewGames() {}

    /** Starts a game in the active board, or in a new tab if the active editor is something else. */
    static void start(IWorkbenchPage page, LevelChoice choice) {
        NamedLevels.setLast(choice);
        Content game = Content.newGame(choice);
        Boards.active(page).ifPresentOrElse(tab -> show(tab, game), () -> Boards.open(page, game));
    }

    static LevelChoice currentChoice(IWorkbenchPage page) {
        return Boards.active(page).map(tab -> tab.activity().choice()).orElseGet(NamedLevels::last);
    }

    static void start(IWorkbenchPage page, BoardSize size) {
        start(page, LevelChoice.listed(NamedLevels.of(size)));
    }

    private static void show(BoardTab tab, Content game) {
        tab.show(game);
        tab.page().activate(tab.editor());
        tab.panel().setFocus();
    }
}

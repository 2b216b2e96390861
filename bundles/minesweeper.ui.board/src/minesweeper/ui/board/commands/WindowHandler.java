package minesweeper.ui.board.commands;

import minesweeper.engine.BoardSize;
import minesweeper.ui.board.editor.BoardTab;
import minesweeper.ui.board.editor.Content;
import minesweeper.ui.board.settings.LevelChoice;
import minesweeper.ui.board.settings.NamedLevels;
import minesweeper.ui.board.text.Messages;
import minesweeper.ui.board.workbench.Boards;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;

/** Runs the commands that start or bring in a game, which need no active board. */
public final class WindowHandler extends AbstractHandler {
    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
        switch (event.getCommand().getId()) {
            case "minesweeper.newGame" -> start(page, currentChoice(page));
            case "minesweeper.newTab" -> Boards.open(page, Content.newGame(currentChoice(page)));
            case "minesweeper.beginner" -> start(page, BoardSize.BEGINNER);
            case "minesweeper.intermediate" -> start(page, BoardSize.INTERMEDIATE);
            case "minesweeper.expert" -> start(page, BoardSize.EXPERT);
            case "minesweeper.custom" -> CustomDialog.ask(page);
            case "minesweeper.open" -> Exchange.open(page);
            case "minesweeper.paste" -> Exchange.paste(page);
            case "minesweeper.reopenClosed" -> reopen(page);
            default -> throw new ExecutionException("Not a command of this handler: " + event.getCommand());
        }
        return null;
    }

    /** Starts a game in the active board, or in a new tab if the active editor is something else. */
    static void start(IWorkbenchPage page, LevelChoice choice) {
        NamedLevels.setLast(choice);
        Content game = Content.newGame(choice);
        Boards.active(page).ifPresentOrElse(tab -> show(tab, game), () -> Boards.open(page, game));
    }

    static LevelChoice currentChoice(IWorkbenchPage page) {
        return Boards.active(page).map(tab -> tab.activity().choice()).orElseGet(NamedLevels::last);
    }

    private static void start(IWorkbenchPage page, BoardSize size) {
        start(page, LevelChoice.listed(NamedLevels.of(size)));
    }

    private static void show(BoardTab tab, Content game) {
        tab.show(game);
        tab.page().activate(tab.editor());
        tab.panel().setFocus();
    }

    private static void reopen(IWorkbenchPage page) {
        if (!Boards.reopenClosed(page)) {
            Boards.active(page).ifPresent(tab -> tab.panel().caption().setDetail(Messages.nothingToReopen));
        }
    }
}

package minesweeper.ui.board.commands;

import minesweeper.engine.BoardSize;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.board.incoming.Incoming;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;

/** Runs the commands that start or bring in a game, which need no active board. */
public final class OpenHandler extends AbstractHandler {
    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
        switch (event.getCommand().getId()) {
            case "minesweeper.newGame" -> NewGames.start(page, NewGames.currentChoice(page));
            case "minesweeper.newTab" -> Boards.open(page, GameFactory.of(page).newGame(NewGames.currentChoice(page)));
            case "minesweeper.beginner" -> NewGames.start(page, BoardSize.BEGINNER);
            case "minesweeper.intermediate" -> NewGames.start(page, BoardSize.INTERMEDIATE);
            case "minesweeper.expert" -> NewGames.start(page, BoardSize.EXPERT);
            case "minesweeper.custom" -> CustomDialog.ask(page);
            case "minesweeper.open" -> Exchange.open(page);
            case "minesweeper.paste" -> Incoming.paste(page);
            case "minesweeper.reopenClosed" -> Boards.reopenClosed(page);
            default -> throw new ExecutionException("Not a command of this handler: " + event.getCommand());
        }
        return null;
    }
}

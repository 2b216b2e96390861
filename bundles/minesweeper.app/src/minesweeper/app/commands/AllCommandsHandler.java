package minesweeper.app.commands;

import java.util.Optional;
import minesweeper.app.keys.CommandsDialog;
import minesweeper.session.GameSession;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.handlers.WindowHandler;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.IHandlerService;

/** Lists every command, and runs the chosen one as its key would have. */
public final class AllCommandsHandler extends WindowHandler {
    @Override
    protected void execute(IWorkbenchWindow window) {
        Optional<GameSession> running =
                Boards.active(window.getActivePage()).flatMap(BoardTab::session).filter(session -> !session.isPaused());
        new CommandsDialog(window).ask().ifPresent(command -> {
            // The list has paused the game by taking the focus, and Pause would then do the opposite.
            running.ifPresent(GameSession::resume);
            SafeRunner.run(() -> window.getService(IHandlerService.class).executeCommand(command, null));
        });
    }
}

package minesweeper.ui.assist.position;

import java.util.Objects;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.engine.play.PracticeReason;
import minesweeper.session.tabs.position.Studying;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.incoming.BoardFiles;
import minesweeper.ui.board.tab.BoardTab;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;

/** Opens the position that the command carries as text, or else that of the active board. */
public final class OpenPositionHandler extends AbstractHandler {
    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
        String text = event.getParameter("text");
        if (text != null) {
            BoardFiles.openText(page, text, Objects.requireNonNullElse(event.getParameter("name"), ""));
        } else {
            Boards.active(page).flatMap(BoardTab::session).ifPresent(session -> session.note(PracticeReason.EXPORTED));
            Position position = Boards.active(page)
                    .map(tab -> tab.activity().game().position())
                    .orElse(Position.covered(BoardSize.BEGINNER));
            Boards.open(page, new Studying(position, ""));
        }
        return null;
    }
}

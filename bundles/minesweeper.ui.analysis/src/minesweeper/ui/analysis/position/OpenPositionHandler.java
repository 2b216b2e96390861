package minesweeper.ui.analysis.position;

import java.util.Optional;
import minesweeper.engine.Position;
import minesweeper.ui.board.editor.BoardTab;
import minesweeper.ui.board.editor.Play;
import minesweeper.ui.board.workbench.Boards;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.handlers.HandlerUtil;

/** Opens the position that the command carries as text, or else that of the active board. */
public final class OpenPositionHandler extends AbstractHandler {
    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
        String text = event.getParameter(PositionInput.TEXT_KEY);
        Optional<BoardTab> board = text == null ? Boards.active(page) : Optional.empty();
        PositionInput input = board.map(tab -> new PositionInput("", tab.position()))
                .orElseGet(() -> PositionInputFactory.parse(event.getParameter(PositionInput.NAME_KEY), text));
        markPractice(page, input.position());
        try {
            page.openEditor(input, PositionEditor.ID);
        } catch (PartInitException e) {
            throw new ExecutionException("Cannot open the position", e);
        }
        return null;
    }

    /** The odds of a position help its game, also when it came by way of the clipboard or a file. */
    private static void markPractice(IWorkbenchPage page, Position position) {
        for (BoardTab tab : Boards.all(page)) {
            tab.play().filter(play -> play.game().hasShown(position)).ifPresent(Play::markPractice);
        }
    }
}

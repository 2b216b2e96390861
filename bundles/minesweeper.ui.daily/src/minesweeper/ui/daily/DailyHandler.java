package minesweeper.ui.daily;

import java.time.LocalDate;
import minesweeper.ui.board.editor.DailyTabs;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;

/** Runs the commands of the daily board. */
public final class DailyHandler extends AbstractHandler {
    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
        switch (event.getCommand().getId()) {
            case "minesweeper.daily" -> DailyTabs.play(page, LocalDate.now(), Dailies.usualSize(page));

            case "minesweeper.copyResult" -> Dailies.copyResult(page);
            default -> throw new ExecutionException("Not a command of this handler: " + event.getCommand());
        }
        return null;
    }
}

package minesweeper.ui.records.commands;

import java.util.List;
import minesweeper.ui.records.SelectionHandler;
import minesweeper.ui.records.StoredGames;
import org.eclipse.ui.IWorkbenchPage;

/** Plays the selected game's board again, as practice. */
public final class RetryHandler extends SelectionHandler {
    @Override
    protected void execute(IWorkbenchPage page, List<Long> ids) {
        StoredGames.retry(page, ids.get(0));
    }
}

package minesweeper.ui.records.commands;

import java.util.List;
import minesweeper.ui.records.SelectionHandler;
import minesweeper.ui.records.StoredGames;
import org.eclipse.ui.IWorkbenchPage;

/** Opens the selected game's replay. */
public final class WatchHandler extends SelectionHandler {
    @Override
    protected void execute(IWorkbenchPage page, List<Long> ids) {
        StoredGames.watch(page, ids.get(0));
    }
}

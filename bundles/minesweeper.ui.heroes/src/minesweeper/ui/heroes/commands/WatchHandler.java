package minesweeper.ui.heroes.commands;

import java.util.List;
import minesweeper.ui.heroes.StoredGames;
import org.eclipse.ui.IWorkbenchPage;

/** Opens the selected game's replay. */
public final class WatchHandler extends SelectionHandler {
    @Override
    void execute(IWorkbenchPage page, List<Long> ids) {
        StoredGames.watch(page, ids.get(0));
    }
}

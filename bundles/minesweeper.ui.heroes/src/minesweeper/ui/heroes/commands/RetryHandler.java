package minesweeper.ui.heroes.commands;

import java.util.List;
import minesweeper.ui.heroes.StoredGames;
import org.eclipse.ui.IWorkbenchPage;

/** Plays the selected game's board again, as practice. */
public final class RetryHandler extends SelectionHandler {
    @Override
    void execute(IWorkbenchPage page, List<Long> ids) {
        StoredGames.retry(page, ids.get(0));
    }
}

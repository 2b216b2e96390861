package minesweeper.ui.records.commands;

import java.util.List;
import minesweeper.ui.records.SelectionHandler;
import minesweeper.ui.records.StoredGames;
import org.eclipse.ui.IWorkbenchPage;

/** Races the selected game. */
public final class RaceHandler extends SelectionHandler {
    @Override
    protected void execute(IWorkbenchPage page, List<Long> ids) {
        StoredGames.race(page, ids.get(0));
    }
}

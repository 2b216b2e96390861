package minesweeper.ui.heroes.commands;

import java.util.List;
import minesweeper.ui.heroes.StoredGames;
import org.eclipse.ui.IWorkbenchPage;

/** Races the selected game. */
public final class RaceHandler extends SelectionHandler {
    @Override
    void execute(IWorkbenchPage page, List<Long> ids) {
        StoredGames.race(page, ids.get(0));
    }
}

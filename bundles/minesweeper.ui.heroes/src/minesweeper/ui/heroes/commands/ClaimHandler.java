package minesweeper.ui.heroes.commands;

import java.util.List;
import minesweeper.store.Filter;
import minesweeper.store.Order;
import minesweeper.ui.heroes.Messages;
import minesweeper.ui.heroes.commands.TaskDialog.Outcome;
import org.eclipse.ui.IWorkbenchPage;

/** Says whether the selected imported games are the player's own. */
public abstract class ClaimHandler extends SelectionHandler {
    /** They are. */
    public static final class Mine extends ClaimHandler {
        public Mine() {
            super(true);
        }
    }

    /** They are not. */
    public static final class NotMine extends ClaimHandler {
        public NotMine() {
            super(false);
        }
    }

    private final boolean mine;

    ClaimHandler(boolean mine) {
        this.mine = mine;
    }

    @Override
    void execute(IWorkbenchPage page, List<Long> ids) {
        TaskDialog.run(page.getWorkbenchWindow(), Messages.mineTitle, (store, progress) -> {
            List<Long> imported = store.ids(Filter.ALL.imported(true).among(ids), Order.ID);
            store.claim(imported, mine, progress);
            return imported.isEmpty() ? new Outcome(Messages.mineNoImports) : Outcome.SILENT;
        });
    }
}

package minesweeper.ui.records.history;

import java.util.List;
import minesweeper.ui.records.GameList;
import minesweeper.ui.records.StoreView;
import org.eclipse.swt.widgets.Composite;

/** Every game, in a table that sorts and filters. */
public final class HistoryView extends StoreView<HistoryPanel> implements GameList {
    public static final String ID = "minesweeper.view.history";

    @Override
    protected HistoryPanel createPanel(Composite parent) {
        HistoryPanel panel = new HistoryPanel(parent, services(), getSite().getWorkbenchWindow());
        offerCommands(panel.viewer());
        return panel;
    }

    @Override
    public List<Long> selectedGames() {
        return panel().viewer().selectedIds();
    }

    /** Returns the games that pass the filters, in the table's order. */
    public List<Long> shownGames() {
        return panel().viewer().ids();
    }
}

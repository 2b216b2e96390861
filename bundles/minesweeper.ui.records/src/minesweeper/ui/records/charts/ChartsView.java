package minesweeper.ui.records.charts;

import minesweeper.ui.records.StoreView;
import minesweeper.ui.records.StoredGames;
import org.eclipse.swt.widgets.Composite;

/** Totals per level, and charts of the wins on one of them. */
public final class ChartsView extends StoreView<ChartsPanel> {
    @Override
    protected ChartsPanel createPanel(Composite parent) {
        return new ChartsPanel(
                parent,
                getSite().getWorkbenchWindow(),
                id -> StoredGames.watch(getSite().getPage(), id));
    }
}

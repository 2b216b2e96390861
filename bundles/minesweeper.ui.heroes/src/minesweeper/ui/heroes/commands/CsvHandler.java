package minesweeper.ui.heroes.commands;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import minesweeper.store.Filter;
import minesweeper.store.HistoryCsv;
import minesweeper.store.Order;
import minesweeper.ui.heroes.Messages;
import minesweeper.ui.heroes.Wording;
import minesweeper.ui.heroes.commands.TaskDialog.Outcome;
import minesweeper.ui.heroes.history.HistoryView;
import minesweeper.ui.services.handlers.WindowHandler;
import minesweeper.ui.services.widgets.FileChooser;
import org.eclipse.osgi.util.NLS;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;

/** Writes the history as CSV: as the table shows it if that is in sight, and otherwise whole. */
public final class CsvHandler extends WindowHandler {
    @Override
    protected void execute(IWorkbenchWindow window) {
        IWorkbenchPage page = window.getActivePage();
        Optional<List<Long>> shown =
                page.findView(HistoryView.ID) instanceof HistoryView view && page.isPartVisible(view)
                        ? Optional.of(view.shownGames())
                        : Optional.empty();
        FileChooser.save(window.getShell(), Messages.csvTitle, "minesweeper-" + LocalDate.now(), List.of("csv"))
                .ifPresent(file -> TaskDialog.run(window, Messages.csvTitle, (store, progress) -> {
                    List<Long> ids = shown.isPresent() ? shown.get() : store.ids(Filter.ALL, Order.DATE);
                    HistoryCsv.write(store, ids, file);
                    return new Outcome(NLS.bind(Messages.csvDone, file, Wording.count(ids.size())));
                }));
    }
}

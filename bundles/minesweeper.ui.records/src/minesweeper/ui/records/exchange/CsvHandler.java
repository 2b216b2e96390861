package minesweeper.ui.records.exchange;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import minesweeper.dealing.noguess.Grader;
import minesweeper.engine.text.Texts;
import minesweeper.store.exchange.HistoryCsv;
import minesweeper.store.games.Filter;
import minesweeper.store.games.Order;
import minesweeper.ui.records.TaskDialog;
import minesweeper.ui.records.TaskDialog.Outcome;
import minesweeper.ui.records.history.HistoryView;
import minesweeper.ui.services.handlers.WindowHandler;
import minesweeper.ui.services.widgets.FileChooser;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;

/** Writes the history as CSV: as the table shows it if that is in sight, and otherwise whole. */
public final class CsvHandler extends WindowHandler {
    private static final Texts TEXTS = Texts.of(CsvHandler.class);

    @Override
    protected void execute(IWorkbenchWindow window) {
        IWorkbenchPage page = window.getActivePage();
        Optional<List<Long>> shown =
                page.findView(HistoryView.ID) instanceof HistoryView view && page.isPartVisible(view)
                        ? Optional.of(view.shownGames())
                        : Optional.empty();
        FileChooser.save(
                        window.getShell(),
                        TEXTS.get("csvTitle"),
                        "minesweeper-" + LocalDate.now(),
                        new FileChooser.Type("", "csv"))
                .ifPresent(file -> TaskDialog.run(window, TEXTS.get("csvTitle"), (store, progress) -> {
                    List<Long> ids = shown.isPresent() ? shown.get() : store.ids(Filter.ALL, Order.DATE);
                    HistoryCsv.write(store, ids, Grader::gradeOf, file);
                    return new Outcome(TEXTS.get("csvDone", file, ids.size()));
                }));
    }
}

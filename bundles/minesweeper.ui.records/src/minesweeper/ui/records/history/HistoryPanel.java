package minesweeper.ui.records.history;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import minesweeper.engine.play.Level;
import minesweeper.engine.stats.Figure;
import minesweeper.engine.stats.Measure;
import minesweeper.engine.text.Texts;
import minesweeper.store.games.Filter;
import minesweeper.store.games.Order;
import minesweeper.ui.records.FilterBar;
import minesweeper.ui.records.Placeholder;
import minesweeper.ui.records.SearchProgress;
import minesweeper.ui.records.StoreView;
import minesweeper.ui.records.history.GameTable.Content;
import minesweeper.ui.records.names.NamesBanner;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.Trace;
import minesweeper.ui.services.storage.Query;
import minesweeper.ui.services.widgets.CommandItems;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.ui.IWorkbenchWindow;

/** The history's filters, table and count. */
final class HistoryPanel implements StoreView.Panel {
    private static final Texts TEXTS = Texts.of(HistoryPanel.class);

    private static final String EARLY_LOSSES = "historyEarlyLosses";

    /** Enough to fill a tall table at once, so that no empty row is painted. */
    private static final int FIRST_PAGES = 2;

    private final NamesBanner question;
    private final FilterBar filters;
    private final Button earlyLosses;
    private final Consumer<List<Level>> offerLevels;
    private final Placeholder placeholder;
    private final GameTable viewer;
    private final Button selectedGames;
    private final Label count;
    private final Query rowsQuery;
    private final Query levelsQuery;
    private final ChosenColumns columns;

    HistoryPanel(Composite parent, Services services, IWorkbenchWindow window) {

        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        question = new NamesBanner(parent, window);
        filters = new FilterBar(parent, this::showFromTop);
        offerLevels = filters.addLevels(services.levels());
        filters.addResults();
        filters.addFlags();
        filters.addSources(true);
        filters.addDates();
        filters.addRange(Measure.TIME_MS, TEXTS.get("rangeTime"), TEXTS.get("timeBetween"), 1000);
        filters.addRange(Measure.BBBV, Measure.BBBV.title(), TEXTS.get("bbbvBetween"), 1);
        filters.addPlayer();
        Button choose = new Button(filters.row(), SWT.PUSH);
        choose.setText(TEXTS.get("columnsButton"));
        choose.addListener(SWT.Selection, event -> ChosenColumns.openChooser(choose.getShell(), services));
        Button exchange = addMenuButton(TEXTS.get("importExport"), Button::getMenu);
        exchange.setMenu(exchangeMenu(exchange, window));
        selectedGames = addMenuButton(
                TEXTS.get("selectedGames"), button -> viewer().getTable().getMenu());
        count = new Label(filters.row(), SWT.NONE);
        earlyLosses = new Button(filters.row(), SWT.CHECK);
        earlyLosses.setToolTipText(TEXTS.get("earlyLossesTip"));
        earlyLosses.setSelection(services.settings().isOn(EARLY_LOSSES));
        earlyLosses.addListener(SWT.Selection, event -> {
            services.settings().store().setValue(EARLY_LOSSES, earlyLosses.getSelection());
            showFromTop();
        });
        offerEarlyLosses(0);
        placeholder = new Placeholder(parent);
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(placeholder.parent());
        viewer = new GameTable(placeholder.parent(), services.storage());

        rowsQuery = services.storage().query(parent);
        levelsQuery = services.storage().query(parent);
        columns = new ChosenColumns(viewer, services, this::showFromTop);
        viewer.addSelectionChangedListener(event -> showCount());
        viewer.getTable().addListener(SWT.KeyDown, event -> {
            if (event.keyCode == 'a' && event.stateMask == SWT.MOD1) {
                viewer.selectAll();
            }
        });
        placeholder.show(viewer.getTable());
    }

    private Button addMenuButton(String label, Function<Button, Menu> menuOf) {
        Button button = new Button(filters.row(), SWT.PUSH);
        button.setText(label + " ▾");
        button.addListener(SWT.Selection, event -> {
            Menu menu = menuOf.apply(button);
            menu.setLocation(button.toDisplay(0, button.getSize().y));
            menu.setVisible(true);
        });
        return button;
    }

    private static Menu exchangeMenu(Button owner, IWorkbenchWindow window) {
        Menu menu = new Menu(owner);
        menu.addListener(SWT.Show, event -> {
            Stream.of(menu.getItems()).forEach(MenuItem::dispose);
            CommandItems items = new CommandItems(window, menu);
            items.addGroup("minesweeper.importFiles", "minesweeper.importFolder", "minesweeper.ownNames");
            items.addGroup("minesweeper.exportCsv");
        });
        return menu;
    }

    GameTable viewer() {
        return viewer;
    }

    @Override
    public void refresh() {
        question.refresh();
        load(viewer.getTable().getTopIndex());
        levelsQuery.run(store -> store.levels(Filter.ALL), offerLevels.andThen(columns::makeRoomFor));
    }

    private void showFromTop() {
        viewer.getTable().setTopIndex(0);
        load(0);
    }

    /** The rows, and how many games pass the filters, and of those were lost early. */
    private record Loaded(Content content, int games, int early) {}

    private void load(int topRow) {
        Filter filter = filters.filter();
        ChosenColumns.Sorter sorter = columns.sorter();
        List<Figure> figures = viewer.figures();
        boolean unfolded = earlyLosses.getSelection();
        long start = System.nanoTime();
        rowsQuery.runCancellable(
                cancelled -> store -> {
                    // Sorting all and then dropping some lets the usual order come straight from an index.
                    List<Long> all = sorter.ids(store, filter, new SearchProgress(count, cancelled, this::showWaiting));
                    long[] early = store.ids(filter.lostEarly(true), Order.ID).stream()
                            .mapToLong(Long::longValue)
                            .toArray();
                    List<Long> ids = unfolded || early.length == 0
                            ? all
                            : all.stream()
                                    .filter(id -> Arrays.binarySearch(early, id) < 0)
                                    .toList();
                    return new Loaded(Content.read(store, ids, topRow, FIRST_PAGES, figures), all.size(), early.length);
                },
                loaded -> {
                    viewer.show(loaded.content());
                    if (loaded.games() == 0) {
                        placeholder.say(filter == Filter.ALL ? TEXTS.get("historyEmpty") : TEXTS.get("noMatch"));
                    } else if (loaded.content().ids().isEmpty()) {
                        placeholder.say(TEXTS.get("earlyLossesOnly"));
                    } else {
                        placeholder.show(viewer.getTable());
                    }
                    offerEarlyLosses(loaded.early());
                    showCount();
                    Trace.line("history rows=" + loaded.games() + " micros=" + (System.nanoTime() - start) / 1000);
                },
                placeholder::say);
    }

    private void offerEarlyLosses(int games) {
        earlyLosses.setText(TEXTS.get("earlyLosses", games));
        earlyLosses.setVisible(games > 0);
        RowDataFactory.swtDefaults().exclude(games == 0).applyTo(earlyLosses);
        earlyLosses.requestLayout();
    }

    private void showWaiting(String words) {
        count.setText(words);
        count.requestLayout();
    }

    private void showCount() {
        int selected = viewer.getTable().getSelectionCount();
        count.setText(TEXTS.get(
                selected > 1 ? "historySelected" : "historyCount", viewer.ids().size(), selected));
        count.requestLayout();
        selectedGames.setEnabled(selected > 0);
    }

    @Override
    public void setFocus() {
        placeholder.parent().setFocus();
    }
}

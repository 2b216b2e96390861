package minesweeper.ui.records.history;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import minesweeper.clicks.stored.FewestCounts;
import minesweeper.engine.play.Level;
import minesweeper.engine.stats.Figure;
import minesweeper.engine.text.Texts;
import minesweeper.preferences.FormulaList;
import minesweeper.store.StoreException;
import minesweeper.store.TaskProgress;
import minesweeper.store.database.GameStore;
import minesweeper.store.games.Filter;
import minesweeper.store.games.Order;
import minesweeper.store.games.StoredGame;
import minesweeper.ui.records.Columns;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.settings.Figures;
import minesweeper.ui.services.widgets.FigureChooser;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;

/** Keeps a table's columns as the player chose them in the preferences, and sorts by the one that is clicked. */
final class ChosenColumns {
    private static final Texts TEXTS = Texts.of(ChosenColumns.class);
    private static final String COLUMNS = "historyColumns";
    private static final List<String> USUAL = List.of(
            HistoryColumn.DATE,
            HistoryColumn.LEVEL,
            "result",
            "timeMs",
            "bbbv",
            "bbbvPerSecond",
            "efficiency",
            "clicks",
            "player",
            "notes",
            "dealing");

    private final GameTable viewer;
    private final Services services;
    private final Figures figures;
    private final Runnable onSorting;
    private List<HistoryColumn> shown = List.of();
    private String sortedBy = HistoryColumn.DATE;
    private boolean descending = true;
    private List<String> shapedLevels = List.of();

    ChosenColumns(GameTable viewer, Services services, Runnable onSorting) {
        this.viewer = viewer;
        this.services = services;
        this.onSorting = onSorting;
        figures = services.figures();
        makeColumns();
        services.settings().listen(viewer.getTable(), event -> {
            String key = event.getProperty();
            if (key.equals(FormulaList.KEY)
                    || key.equals(COLUMNS) && !chosenIds().equals(idsInSight())) {
                viewer.changeColumns(() -> {
                    makeColumns();
                    onSorting.run();
                });
            }
        });
    }

    static void openChooser(Shell shell, Services services) {
        List<FigureChooser.Item> facts = HistoryColumn.facts(services.levels()).stream()
                .map(column -> new FigureChooser.Item(
                        column.id(), column.spec().title(), column.spec().tip()))
                .toList();
        FigureChooser.Subject subject = new FigureChooser.Subject(TEXTS.get("columnsTitle"), COLUMNS, USUAL, facts);
        new FigureChooser(shell, services.figures(), subject).open();
    }

    /** Puts the games that pass a filter in order, in a job. */
    interface Sorter {
        List<Long> ids(GameStore store, Filter filter, TaskProgress progress) throws StoreException;
    }

    /** Returns the order of the rows, which is newest first unless a column in sight says otherwise. */
    Sorter sorter() {
        Optional<HistoryColumn> column = sortedColumn();
        boolean reversed = descending || column.isEmpty();
        return (store, filter, progress) -> {
            Order order = column.map(HistoryColumn::order).orElse(Order.DATE);
            for (Figure slow : column.flatMap(HistoryColumn::figure).filter(Figure::needsFewest).stream()
                    .toList()) {
                order = Order.by(
                        slow, FewestCounts.completing(store, store.ids(filter, Order.ID), List.of(slow), progress));
            }
            return store.ids(filter, reversed ? order.reversed() : order);
        };
    }

    /** A level that names its shape is longer than the column is made for. */
    void makeRoomFor(List<Level> played) {
        List<String> names = played.stream()
                .map(Level::size)
                .filter(size -> !size.isSquare())
                .distinct()
                .map(size -> services.levels().of(size).label())
                .toList();
        if (!names.equals(shapedLevels)) {
            shapedLevels = names;
            widenLevels();
        }
    }

    private void widenLevels() {
        int index = shown.stream().map(HistoryColumn::id).toList().indexOf(HistoryColumn.LEVEL);
        if (index >= 0 && !shapedLevels.isEmpty()) {
            TableColumn column = viewer.getTable().getColumn(index);
            int before = column.getWidth();
            column.setWidth(Math.max(before, Columns.fit(column, shapedLevels, 0)));
        }
    }

    private List<String> chosenIds() {
        return figures.chosen(COLUMNS, USUAL);
    }

    private List<String> idsInSight() {
        return IntStream.of(viewer.getTable().getColumnOrder())
                .mapToObj(index -> shown.get(index).id())
                .toList();
    }

    private void makeColumns() {
        Map<String, HistoryColumn> all = HistoryColumn.all(services.levels(), figures);
        List<String> known =
                chosenIds().stream().distinct().filter(all::containsKey).toList();
        shown = (known.isEmpty() ? USUAL : known).stream().map(all::get).toList();
        viewer.setFigures(
                shown.stream().flatMap(column -> column.figure().stream()).toList());
        List<TableColumn> columns = Columns.replace(
                viewer,
                StoredGame.class,
                shown.stream().map(HistoryColumn::spec).toList());
        for (TableColumn column : columns) {
            String id = shown.get(columns.indexOf(column)).id();
            column.setMoveable(true);
            column.addListener(SWT.Selection, event -> sortBy(id));
            column.addListener(SWT.Move, event -> UiThread.later(column, this::keepOrder));
        }
        widenLevels();
        showSorting();
    }

    /** A column also moves when the one before it is widened. */
    private void keepOrder() {
        if (!idsInSight()
                .equals(chosenIds().stream().filter(idsInSight()::contains).toList())) {
            figures.choose(COLUMNS, idsInSight());
        }
    }

    private void sortBy(String id) {
        descending = id.equals(sortedBy) && !descending;
        sortedBy = id;
        showSorting();
        onSorting.run();
    }

    private Optional<HistoryColumn> sortedColumn() {
        return shown.stream().filter(column -> column.id().equals(sortedBy)).findFirst();
    }

    private void showSorting() {
        Table table = viewer.getTable();
        table.setSortColumn(
                sortedColumn().map(shown::indexOf).map(table::getColumn).orElse(null));
        table.setSortDirection(descending ? SWT.DOWN : SWT.UP);
    }
}

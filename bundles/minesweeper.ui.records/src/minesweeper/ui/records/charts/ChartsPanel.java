package minesweeper.ui.records.charts;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import minesweeper.engine.play.Level;
import minesweeper.engine.text.Texts;
import minesweeper.store.games.Filter;
import minesweeper.store.games.Totals;
import minesweeper.store.games.Win;
import minesweeper.ui.records.Choice;
import minesweeper.ui.records.Choice.Option;
import minesweeper.ui.records.Columns;
import minesweeper.ui.records.FilterBar;
import minesweeper.ui.records.Palette;
import minesweeper.ui.records.Placeholder;
import minesweeper.ui.records.StoreView;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.storage.Query;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;

/** A table of totals, and the chart of the level selected in it. */
final class ChartsPanel implements StoreView.Panel {
    private static final Texts TEXTS = Texts.of(ChartsPanel.class);
    private static final int GAP = 6;
    private static final int LEAST_CHART_WIDTH = 420;
    private static final int LEAST_CHART_HEIGHT = 220;

    private final FilterBar filters;
    private final Choice<Function<List<Win>, Optional<Chart>>> kind;
    private final Placeholder everything;
    private final ScrolledComposite scroller;
    private final SashForm sash;
    private final TableViewer totals;
    private final Label apart;
    private final Placeholder chartPlace;
    private final ChartCanvas canvas;
    private final Query totalsQuery;
    private final Query chartQuery;

    ChartsPanel(Composite parent, Services services, LongConsumer openGame) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        filters = new FilterBar(parent, this::refresh);
        filters.addFlags().remember(services.settings(), "statisticsFlags");
        filters.addSources(false).remember(services.settings(), "statisticsOrigin");
        filters.addDates();
        filters.addPlayer();
        everything = new Placeholder(parent);
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(everything.parent());

        scroller = new ScrolledComposite(everything.parent(), SWT.V_SCROLL);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        sash = new SashForm(scroller, SWT.HORIZONTAL);
        scroller.setContent(sash);
        totals = new TableViewer(sash, SWT.SINGLE | SWT.FULL_SELECTION);
        Composite chartSide = new Composite(sash, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .spacing(0, GAP)
                .extendedMargins(0, 0, GAP / 2, 0)
                .applyTo(chartSide);
        apart = new Label(chartSide, SWT.WRAP);
        kind = new Choice<>(
                chartSide,
                TEXTS.get("chartKind"),
                List.of(
                        new Option<>(TEXTS.get("chartTime"), Charts::time),
                        new Option<>(TEXTS.get("chartSpeed"), Charts::speed),
                        new Option<>(TEXTS.get("chartEfficiency"), Charts::efficiency),
                        new Option<>(TEXTS.get("chartSpread"), Charts::spread),
                        new Option<>(TEXTS.get("chartByBbbv"), Charts::bestPerBbbv)),
                this::loadChart);
        kind.remember(services.settings(), "chart");
        GridDataFactory.swtDefaults().indent(GAP, 0).applyTo(kind.control());
        chartPlace = new Placeholder(chartSide);
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(chartPlace.parent());
        canvas = new ChartCanvas(chartPlace.parent(), () -> Palette.of(totals.getTable()), openGame);
        sash.addListener(SWT.Resize, event -> fitTotals());
        totalsQuery = services.storage().query(parent);
        chartQuery = services.storage().query(parent);
        totals.getTable().setHeaderVisible(true);
        totals.setContentProvider(ArrayContentProvider.getInstance());
        Columns.replace(totals, Totals.class, TotalsWording.columns(services.levels()));
        totals.addSelectionChangedListener(event -> showSelected());
        everything.say(TEXTS.get("reading"));
    }

    /** Fits each column to its texts and some room to spare, and returns the width of them all. */
    private static int fitColumns(Table table, int spare) {
        int width = 0;
        for (TableColumn column : table.getColumns()) {
            int index = table.indexOf(column);
            width += Columns.fit(
                    column,
                    Stream.of(table.getItems()).map(item -> item.getText(index)).toList(),
                    spare);
        }
        return width;
    }

    /** Gives the table the room that it needs: beside the chart in a wide view, and above it in a narrow one. */
    private void fitTotals() {
        Table table = totals.getTable();
        if (table.getItemCount() == 0) {
            return;
        }
        int totalsWidth = fitColumns(table, 0);
        boolean beside = scroller.getSize().x - totalsWidth >= LEAST_CHART_WIDTH;
        // In a low view the chart is scrolled to, rather than squashed.
        scroller.setMinHeight(beside ? LEAST_CHART_HEIGHT : LEAST_CHART_HEIGHT * 3 / 2);
        Rectangle room = sash.getClientArea();
        int rows = Math.max(2, table.getItemCount()) * table.getItemHeight();
        sash.setOrientation(beside ? SWT.HORIZONTAL : SWT.VERTICAL);
        int spare = beside ? 0 : Math.max(0, room.width - totalsWidth - 3 * GAP) / table.getColumnCount();
        fitColumns(table, spare);
        int given =
                beside ? totalsWidth + GAP : Math.min(table.getHeaderHeight() + rows + 2 * GAP, room.height * 2 / 5);
        if (given > 0) {
            sash.setWeights(given, (beside ? room.width : room.height) - given);
        }
    }

    private void showSelected() {
        String text =
                totals.getStructuredSelection().getFirstElement() instanceof Totals row ? TotalsWording.apart(row) : "";
        apart.setText(text);
        apart.setVisible(!text.isEmpty());
        GridDataFactory.fillDefaults()
                .indent(GAP, 0)
                .hint(0, SWT.DEFAULT)
                .exclude(text.isEmpty())
                .applyTo(apart);
        apart.requestLayout();
        loadChart();
    }

    private Optional<Level> selectedLevel() {
        return totals.getStructuredSelection().getFirstElement() instanceof Totals row
                ? Optional.of(row.level())
                : Optional.empty();
    }

    @Override
    public void refresh() {
        Filter filter = filters.filter();
        totalsQuery.run(
                store -> store.totals(filter).stream()
                        .sorted(Comparator.comparingInt(Totals::games).reversed())
                        .toList(),
                rows -> {
                    Optional<Level> selected = selectedLevel();
                    totals.setInput(rows);
                    if (rows.isEmpty()) {
                        everything.say(filter == Filter.ALL ? TEXTS.get("statisticsEmpty") : TEXTS.get("noMatch"));
                        return;
                    }
                    everything.show(scroller);
                    fitTotals();
                    Totals row = rows.stream()
                            .filter(candidate -> selected.equals(Optional.of(candidate.level())))
                            .findFirst()
                            .orElse(rows.get(0));
                    totals.setSelection(new StructuredSelection(row), true);
                },
                everything::say);
    }

    private void loadChart() {
        selectedLevel().map(filters.filter()::level).ifPresent(filter -> {
            Function<List<Win>, Optional<Chart>> draw = kind.value();
            chartQuery.run(
                    store -> draw.apply(store.wins(filter)),
                    chart -> {
                        chart.ifPresent(canvas::show);
                        chart.ifPresentOrElse(
                                any -> chartPlace.show(canvas), () -> chartPlace.say(TEXTS.get("chartEmpty")));
                    },
                    chartPlace::say);
        });
    }

    @Override
    public void setFocus() {
        everything.parent().setFocus();
    }
}

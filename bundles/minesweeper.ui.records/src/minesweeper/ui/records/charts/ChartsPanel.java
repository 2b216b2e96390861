package minesweeper.ui.records.charts;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import minesweeper.engine.play.Level;
import minesweeper.engine.text.Texts;
import minesweeper.store.StoreException;
import minesweeper.store.database.GameStore;
import minesweeper.store.games.Filter;
import minesweeper.store.games.Totals;
import minesweeper.ui.records.Columns;
import minesweeper.ui.records.FilterBar;
import minesweeper.ui.records.Placeholder;
import minesweeper.ui.records.StoreView;
import minesweeper.ui.records.names.NamesBanner;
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
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IWorkbenchWindow;

/** A table of totals, and the chart or the records of the level selected in it. */
final class ChartsPanel implements StoreView.Panel {
    private static final Texts TEXTS = Texts.of(ChartsPanel.class);
    private static final int GAP = 6;
    private static final int LEAST_CHART_WIDTH = 420;
    private static final int LEAST_CHART_HEIGHT = 220;

    /** A view this tall has room for the chart under the table, where it can have the whole width. */
    private static final int TALL = 440;

    private static final String SOURCE = "statisticsOrigin";

    private final NamesBanner question;
    private final FilterBar filters;
    private final Placeholder everything;
    private final ScrolledComposite scroller;
    private final SashForm sash;
    private final TableViewer totals;
    private final LevelPane pane;
    private final Query totalsQuery;
    private Found found = new Found(Filter.ALL, List.of(), "");

    /** The rows for a filter, and what to say if there are none. */
    private record Found(Filter filter, List<Totals> rows, String whyEmpty) {}

    ChartsPanel(Composite parent, IWorkbenchWindow window, LongConsumer openGame) {
        Services services = Services.of(window);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        question = new NamesBanner(parent, window);
        filters = new FilterBar(parent, this::load);
        filters.addFlags().remember(services.settings(), "statisticsFlags");
        // The first option keeps to the player's own games.
        services.settings().store().setDefault(SOURCE, 1);
        filters.addSources(false).remember(services.settings(), SOURCE);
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
        pane = new LevelPane(sash, services, openGame);
        sash.addListener(SWT.Resize, event -> fitTotals());
        totalsQuery = services.storage().query(parent);
        totals.getTable().setHeaderVisible(true);
        totals.setContentProvider(ArrayContentProvider.getInstance());
        Columns.replace(totals, Totals.class, TotalsWording.columns(services.levels()));
        totals.addSelectionChangedListener(
                event -> selected().ifPresent(row -> pane.show(row, found.rows(), found.filter())));
        everything.say(TEXTS.get("reading"));
    }

    /** Gives the table the room that it needs: beside the chart where that leaves the chart wide, and otherwise above it. */
    private void fitTotals() {
        Table table = totals.getTable();
        if (table.getItemCount() == 0) {
            return;
        }
        int totalsWidth = Columns.fitAll(table, 0);
        Point view = scroller.getSize();
        boolean beside = view.x - totalsWidth >= (view.y < TALL ? LEAST_CHART_WIDTH : view.y * 3 / 2);
        // In a low view the chart is scrolled to, rather than squashed.
        scroller.setMinHeight(beside ? LEAST_CHART_HEIGHT : LEAST_CHART_HEIGHT * 3 / 2);
        Rectangle room = sash.getClientArea();
        int rows = Math.max(2, table.getItemCount()) * table.getItemHeight();
        sash.setOrientation(beside ? SWT.HORIZONTAL : SWT.VERTICAL);
        int spare = beside ? 0 : Math.max(0, room.width - totalsWidth - 3 * GAP) / table.getColumnCount();
        Columns.fitAll(table, spare);
        int given = beside ? totalsWidth + GAP : Math.min(table.getHeaderHeight() + rows + 2 * GAP, room.height / 3);
        int rest = (beside ? room.width : room.height) - given;
        if (given > 0 && rest > 0) {
            sash.setWeights(given, rest);
        }
    }

    private Optional<Totals> selected() {
        return totals.getStructuredSelection().getFirstElement() instanceof Totals row
                ? Optional.of(row)
                : Optional.empty();
    }

    @Override
    public void refresh() {
        question.refresh();
        load();
    }

    private void load() {
        Filter filter = filters.filter();
        totalsQuery.run(
                store -> {
                    // A level of nothing but practice would be a row of blanks. Autoplay's score is shown nowhere else.
                    List<Totals> rows = store.totals(filter).stream()
                            .filter(row -> row.games() > 0 || row.autoplay().games() > 0)
                            .sorted(Comparator.comparingInt(Totals::games).reversed())
                            .toList();
                    return new Found(filter, rows, rows.isEmpty() ? whyEmpty(store) : "");
                },
                this::show,
                everything::say);
    }

    private static String whyEmpty(GameStore store) throws StoreException {
        Filter counted = Filter.ALL.practice(false);
        if (!store.levels(counted.own()).isEmpty()) {
            return TEXTS.get("noMatch");
        }
        return store.levels(counted).isEmpty() ? TEXTS.get("statisticsEmpty") : TEXTS.get("statisticsNoneOwn");
    }

    private void show(Found newFound) {
        Optional<Level> level = selected().map(Totals::level);
        found = newFound;
        totals.setInput(found.rows());
        if (found.rows().isEmpty()) {
            everything.say(found.whyEmpty());
            return;
        }
        everything.show(scroller);
        fitTotals();
        Totals row = found.rows().stream()
                .filter(candidate -> level.equals(Optional.of(candidate.level())))
                .findFirst()
                .orElse(found.rows().get(0));
        totals.setSelection(new StructuredSelection(row), true);
    }

    @Override
    public void setFocus() {
        everything.parent().setFocus();
    }
}

package minesweeper.ui.records.charts;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.LongConsumer;
import minesweeper.clicks.stored.FewestCounts;
import minesweeper.engine.stats.Figure;
import minesweeper.engine.stats.Measure;
import minesweeper.engine.text.Texts;
import minesweeper.preferences.FormulaList;
import minesweeper.store.games.Filter;
import minesweeper.store.games.StoredGame;
import minesweeper.store.games.Totals;
import minesweeper.ui.records.Choice;
import minesweeper.ui.records.Choice.Option;
import minesweeper.ui.records.Columns;
import minesweeper.ui.records.Columns.Spec;
import minesweeper.ui.records.Palette;
import minesweeper.ui.records.Placeholder;
import minesweeper.ui.records.SearchProgress;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.storage.Query;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The chart or the records of one level, under the lists that choose them. */
final class LevelPane {
    private static final Texts TEXTS = Texts.of(LevelPane.class);
    private static final int GAP = 6;
    private static final String KIND = "chartKind";
    private static final String FIGURE = "chartFigure";

    private enum Kind {
        MONTHS,
        SPREAD,
        BBBV,
        RECORDS
    }

    private final Services services;
    private final Label apart;
    private final Choice<Kind> kind;
    private final Choice<String> figure;
    private final Placeholder place;
    private final ChartCanvas canvas;
    private final TableViewer records;
    private final Query query;
    private Runnable reload = () -> {};

    LevelPane(Composite parent, Services services, LongConsumer openGame) {
        this.services = services;
        takeUpOldChoice(services.settings().store());
        Composite pane = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .spacing(0, GAP)
                .extendedMargins(0, 0, GAP / 2, 0)
                .applyTo(pane);
        apart = new Label(pane, SWT.WRAP);
        kind = new Choice<>(
                pane,
                TEXTS.get("chartKind"),
                List.of(
                        new Option<>(TEXTS.get("chartMonths"), Kind.MONTHS),
                        new Option<>(TEXTS.get("chartSpread"), Kind.SPREAD),
                        new Option<>(TEXTS.get("chartByBbbv"), Kind.BBBV),
                        new Option<>(TEXTS.get("chartRecords"), Kind.RECORDS)),
                () -> reload.run());
        kind.remember(services.settings(), KIND);
        GridDataFactory.swtDefaults().indent(GAP, 0).applyTo(kind.control());
        figure = new Choice<>(pane, TEXTS.get("chartFigure"), figures(), this::keepFigure);
        GridDataFactory.swtDefaults().indent(GAP, 0).grab(true, false).applyTo(figure.control());
        place = new Placeholder(pane);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(0, 0).applyTo(place.parent());
        records = new TableViewer(place.parent(), SWT.SINGLE | SWT.FULL_SELECTION);
        records.setContentProvider(ArrayContentProvider.getInstance());
        Columns.replace(
                records,
                RecordRow.class,
                List.of(
                        new Spec<>("", "", SWT.LEFT, "", RecordRow::title),
                        new Spec<>("", "", SWT.RIGHT, "", RecordRow::value),
                        // Keeps the notes off the figures.
                        new Spec<>("", "", SWT.LEFT, "", row -> ""),
                        new Spec<>("", "", SWT.LEFT, "", RecordRow::note)));
        records.getTable().addListener(SWT.DefaultSelection, event -> {
            if (records.getStructuredSelection().getFirstElement() instanceof RecordRow row) {
                row.game().ifPresent(openGame);
            }
        });
        canvas = new ChartCanvas(place.parent(), () -> Palette.of(records.getTable()), openGame);
        query = services.storage().query(pane);
        services.settings().listen(pane, event -> {
            if (event.getProperty().equals(FormulaList.KEY)
                    || event.getProperty().equals(FIGURE)) {
                reload.run();
            }
        });
    }

    /** Up to 1.1.0 there was one list: time, 3BV/s and efficiency over the months, the spread, and each 3BV. */
    private static void takeUpOldChoice(IPreferenceStore preferences) {
        int old = preferences.getInt("chart");
        preferences.setToDefault("chart");
        switch (old) {
            case 1 -> preferences.setValue(FIGURE, Measure.BBBV_PER_SECOND.key());
            case 2 -> preferences.setValue(FIGURE, Measure.EFFICIENCY.key());
            case 3 -> preferences.setValue(KIND, Kind.SPREAD.ordinal());
            case 4 -> preferences.setValue(KIND, Kind.BBBV.ordinal());
            default -> {}
        }
    }

    private List<Option<String>> figures() {
        return services.figures().all().entrySet().stream()
                .map(one -> new Option<>(one.getValue().title(), one.getKey()))
                .toList();
    }

    private void keepFigure() {
        services.settings().store().setValue(FIGURE, figure.value());
    }

    /** Shows one level among the totals of the games that pass a filter. */
    void show(Totals level, List<Totals> all, Filter filter) {
        reload = () -> show(level, all, filter);
        String text = TotalsWording.apart(level);
        apart.setText(text);
        apart.setVisible(!text.isEmpty());
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .indent(GAP, 0)
                .hint(0, SWT.DEFAULT)
                .exclude(text.isEmpty())
                .applyTo(apart);
        figure.show(figures(), services.settings().store().getString(FIGURE));
        figure.control().setVisible(kind.value() != Kind.RECORDS);
        apart.getParent().layout(true, true);
        Filter games = filter.countedOn(level.level());
        switch (kind.value()) {
            case MONTHS -> draw(games, Charts::overTheMonths);
            case SPREAD -> draw(games, Charts::spread);
            case BBBV -> draw(games, Charts::byBbbv);
            case RECORDS -> query.run(store -> RecordRow.of(level, all, store.wins(games)), this::list, place::say);
        }
    }

    private void draw(Filter games, BiFunction<List<StoredGame>, Figure, Optional<Chart>> chartOf) {
        Figure chosen = services.figures().all().getOrDefault(figure.value(), Measure.TIME_MS);
        query.runCancellable(
                cancelled -> store -> {
                    List<StoredGame> wins = FewestCounts.addTo(
                            store,
                            store.wins(games),
                            List.of(chosen),
                            new SearchProgress(canvas, cancelled, place::say));
                    return Map.entry(chartOf.apply(wins, chosen), wins.isEmpty());
                },
                found -> found.getKey()
                        .ifPresentOrElse(
                                chart -> {
                                    canvas.show(chart);
                                    place.show(canvas);
                                },
                                () -> place.say(
                                        found.getValue() ? TEXTS.get("chartEmpty") : TEXTS.get("chartNoValues"))),
                place::say);
    }

    private void list(List<RecordRow> rows) {
        records.setInput(rows);
        Columns.fitAll(records.getTable(), 0);
        if (rows.isEmpty()) {
            place.say(TEXTS.get("recordsEmpty"));
        } else {
            place.show(records.getTable());
        }
    }
}

package minesweeper.ui.heroes.charts;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.LongConsumer;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Level;
import minesweeper.store.Filter;
import minesweeper.store.Totals;
import minesweeper.store.Win;
import minesweeper.ui.board.text.Wording;
import minesweeper.ui.heroes.Choice;
import minesweeper.ui.heroes.Choice.Option;
import minesweeper.ui.heroes.Columns;
import minesweeper.ui.heroes.Columns.Spec;
import minesweeper.ui.heroes.Figures;
import minesweeper.ui.heroes.FilterBar;
import minesweeper.ui.heroes.Messages;
import minesweeper.ui.heroes.Palette;
import minesweeper.ui.heroes.Placeholder;
import minesweeper.ui.heroes.Query;
import minesweeper.ui.heroes.StoreView;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;

/** A table of totals beside the chart of the level selected in it. */
final class ChartsPanel implements StoreView.Panel {
    private final FilterBar filters;
    private final Choice<Function<List<Win>, Optional<Chart>>> kind;
    private final Placeholder everything;
    private final SashForm sash;
    private final TableViewer totals;
    private final int totalsWidth;
    private final Placeholder chartPlace;
    private final ChartCanvas canvas;
    private final Query totalsQuery;
    private final Query chartQuery;

    ChartsPanel(Composite parent, LongConsumer openGame) {

        filters = new FilterBar(parent, this::refresh);
        filters.addFlags();
        filters.addSources(false);
        filters.addDates();
        filters.addPlayer();
        kind = new Choice<>(
                parent,
                Messages.chartKind,
                List.of(
                        new Option<>(Messages.chartTime, Charts::time),
                        new Option<>(Messages.chartSpeed, Charts::speed),
                        new Option<>(Messages.chartSpread, Charts::spread),
                        new Option<>(Messages.chartByBbbv, Charts::bestPerBbbv)),
                this::loadChart);
        everything = new Placeholder(parent);
        filters.layOut(kind.control(), everything.parent());

        sash = new SashForm(everything.parent(), SWT.HORIZONTAL);
        totals = new TableViewer(sash, SWT.SINGLE | SWT.FULL_SELECTION);
        chartPlace = new Placeholder(sash);
        canvas = new ChartCanvas(chartPlace.parent(), () -> Palette.of(totals.getTable()), openGame);
        sash.addListener(SWT.Resize, event -> fitTotals());
        totalsQuery = new Query(parent);
        chartQuery = new Query(parent);
        totals.getTable().setHeaderVisible(true);
        totals.setContentProvider(ArrayContentProvider.getInstance());
        totalsWidth = columns().stream()
                        .mapToInt(
                                spec -> Columns.add(totals, Totals.class, spec).getWidth())
                        .sum()
                + sash.getSashWidth();
        totals.addSelectionChangedListener(event -> loadChart());
    }

    /** Gives the table the width of its columns, as long as that leaves the chart a third. */
    private void fitTotals() {
        int width = sash.getClientArea().width;
        int wanted = totals.getTable().computeTrim(0, 0, totalsWidth, 0).width;
        int given = Math.min(wanted, width * 2 / 3);
        if (given > 0) {
            sash.setWeights(given, width - given);
        }
    }

    private static List<Spec<Totals>> columns() {
        String longLevel = Wording.level(Columns.LEVEL_SAMPLE, Dealing.NO_GUESS);
        return List.of(
                new Spec<>(Messages.level, Messages.levelTip, SWT.LEFT, longLevel, row -> Wording.level(row.level())),
                new Spec<>(Messages.games, Messages.gamesTip, SWT.RIGHT, "00,000", row -> Figures.count(row.games())),
                new Spec<>(
                        Messages.winRate,
                        Messages.winRateTip,
                        SWT.RIGHT,
                        "100%",
                        row -> Figures.percent(OptionalDouble.of(row.winRate()))),
                new Spec<>(
                        Messages.streak,
                        Messages.streakTip,
                        SWT.RIGHT,
                        "00 / 00",
                        row -> row.streak() + " / " + row.longestStreak()),
                new Spec<>(Messages.best, Messages.bestTip, SWT.RIGHT, "000.000", row -> seconds(row.bestMs())),
                new Spec<>(Messages.median, Messages.medianTip, SWT.RIGHT, "000.000", row -> seconds(row.medianMs())));
    }

    private static String seconds(OptionalLong millis) {
        return millis.isPresent() ? Wording.seconds(millis.getAsLong()) : "";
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
                store -> store.totals(filter),
                rows -> {
                    Optional<Level> selected = selectedLevel();
                    totals.setInput(rows);
                    if (rows.isEmpty()) {
                        everything.say(filter == Filter.ALL ? Messages.statisticsEmpty : Messages.noMatch);
                        return;
                    }
                    everything.show(sash);
                    Totals row = rows.stream()
                            .filter(candidate -> selected.equals(Optional.of(candidate.level())))
                            .findFirst()
                            .orElse(Collections.max(rows, Comparator.comparingInt(Totals::wins)));
                    totals.setSelection(new StructuredSelection(row), true);
                },
                failure -> everything.say(failure.getMessage()));
    }

    private void loadChart() {
        selectedLevel().map(filters.filter()::level).ifPresent(filter -> {
            Function<List<Win>, Optional<Chart>> draw = kind.value();
            chartQuery.run(
                    store -> draw.apply(store.wins(filter)),
                    chart -> {
                        chart.ifPresent(canvas::show);
                        chart.ifPresentOrElse(
                                any -> chartPlace.show(canvas), () -> chartPlace.say(Messages.chartEmpty));
                    },
                    failure -> chartPlace.say(failure.getMessage()));
        });
    }

    @Override
    public void setFocus() {
        everything.parent().setFocus();
    }
}

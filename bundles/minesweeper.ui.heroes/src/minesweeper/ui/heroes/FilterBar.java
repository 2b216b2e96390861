package minesweeper.ui.heroes;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Level;
import minesweeper.store.Filter;
import minesweeper.ui.board.extensions.Dealers;
import minesweeper.ui.heroes.Choice.Option;
import org.eclipse.jface.layout.RowDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FormAttachment;
import org.eclipse.swt.layout.FormData;
import org.eclipse.swt.layout.FormLayout;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.DateTime;
import org.eclipse.swt.widgets.Text;

/** A row of controls that together make a {@link Filter}. A view adds those that it needs. */
public final class FilterBar {
    private static final int TYPING_PAUSE_MS = 200;
    private static final int MARGIN = 6;

    private final Composite bar;
    private final Runnable onChange;
    private final List<Supplier<UnaryOperator<Filter>>> parts = new ArrayList<>();

    public FilterBar(Composite parent, Runnable onChange) {
        this.onChange = onChange;
        bar = new Composite(parent, SWT.NONE);
        RowLayoutFactory.fillDefaults()
                .margins(MARGIN, MARGIN - 2)
                .spacing(4)
                .center(true)
                .applyTo(bar);
    }

    /** Lays out the bar's parent, with one control at the bar's right and another below both. */
    public void layOut(Control beside, Control below) {
        bar.getParent().setLayout(new FormLayout());
        FormData right = new FormData();
        right.right = new FormAttachment(100, -MARGIN);
        right.top = new FormAttachment(bar, 0, SWT.CENTER);
        beside.setLayoutData(right);
        bar.setLayoutData(between(new FormAttachment(0), new FormAttachment(beside)));
        FormData rest = between(new FormAttachment(bar), new FormAttachment(100));
        rest.bottom = new FormAttachment(100);
        below.setLayoutData(rest);
    }

    private static FormData between(FormAttachment top, FormAttachment right) {
        FormData data = new FormData();
        data.left = new FormAttachment(0);
        data.top = top;
        data.right = right;
        return data;
    }

    public Filter filter() {
        Filter filter = Filter.ALL;
        for (Supplier<UnaryOperator<Filter>> part : parts) {
            filter = part.get().apply(filter);
        }
        return filter;
    }

    /** Adds lists of levels and ways of dealing, and returns what fills them with those that have games. */
    public Consumer<List<Level>> addLevels() {
        Consumer<List<BoardSize>> sizes = addList(Messages.level, Messages.allLevels, Figures::size, Filter::size);
        Consumer<List<Dealing>> dealings =
                addList(Messages.dealing, Messages.allDealings, Dealers::name, Filter::dealing);
        return levels -> {
            sizes.accept(levels.stream().map(Level::size).toList());
            dealings.accept(levels.stream().map(Level::dealing).toList());
            bar.requestLayout();
        };
    }

    private <T> Consumer<List<T>> addList(
            String name, String any, Function<T, String> label, BiFunction<Filter, T, Filter> narrow) {
        Option<Optional<T>> anyOption = new Option<>(any, Optional.empty());
        Choice<Optional<T>> choice = new Choice<>(bar, name, List.of(anyOption), onChange);
        parts.add(() -> filter ->
                choice.value().map(value -> narrow.apply(filter, value)).orElse(filter));
        return values -> {
            List<Option<Optional<T>>> options = new ArrayList<>(List.of(anyOption));
            // What is chosen stays on offer after its last game is deleted, since it still filters.
            Stream.concat(values.stream(), choice.value().stream())
                    .distinct()
                    .forEach(value -> options.add(new Option<>(label.apply(value), Optional.of(value))));
            choice.show(options, choice.value());
        };
    }

    public void addResults() {
        add(
                Messages.result,
                List.of(
                        option(Messages.allResults, filter -> filter),
                        option(Messages.won, Filter::won),
                        option(Messages.lost, Filter::lost),
                        option(Messages.unfinished, filter -> filter.finished(false))));
    }

    public void addFlags() {
        add(
                Messages.allStyles,
                List.of(
                        option(Messages.allStyles, filter -> filter),
                        option(Messages.withFlags, filter -> filter.usedFlags(true)),
                        option(Messages.withoutFlags, filter -> filter.usedFlags(false))));
    }

    public void addSources(boolean offerPractice) {
        List<Option<UnaryOperator<Filter>>> options = new ArrayList<>(List.of(
                option(Messages.allSources, filter -> filter),
                option(Messages.playedHere, filter -> filter.imported(false)),
                option(Messages.importedOnly, filter -> filter.imported(true))));
        if (offerPractice) {
            options.add(option(Messages.practiceOnly, filter -> filter.practice(true)));
            options.add(option(Messages.withoutPractice, filter -> filter.practice(false)));
        }
        add(Messages.games, options);
    }

    public void addDates() {
        List<DateTime> ends = new ArrayList<>();
        Option<UnaryOperator<Filter>> between = option(Messages.chooseDates, filter -> {
            List<LocalDate> days = ends.stream().map(FilterBar::dayOf).sorted().toList();
            return filter.since(startOf(days.get(0))).before(startOf(days.get(1).plusDays(1)));
        });
        Choice<UnaryOperator<Filter>> choice = add(
                Messages.date,
                List.of(
                        option(Messages.allDates, filter -> filter),
                        lastDays(Messages.today, 1),
                        lastDays(Messages.lastDays, 7),
                        lastDays(Messages.lastDays, 30),
                        lastDays(Messages.lastDays, 365),
                        between));
        ends.add(addDay(Messages.datesFrom, LocalDate.now().withDayOfYear(1)));
        ends.add(addDay(Messages.datesTo, LocalDate.now()));
        choice.control()
                .addListener(SWT.Selection, event -> ends.forEach(end -> show(end, choice.selected() == between)));
    }

    private DateTime addDay(String name, LocalDate day) {
        DateTime field = new DateTime(bar, SWT.DATE | SWT.DROP_DOWN | SWT.BORDER);
        field.setDate(day.getYear(), day.getMonthValue() - 1, day.getDayOfMonth());
        field.setToolTipText(name);
        field.addListener(SWT.Selection, event -> onChange.run());
        show(field, false);
        return field;
    }

    private static void show(Control control, boolean visible) {
        // GTK's own width leaves out part of the button beside the date.
        int width = control.computeSize(SWT.DEFAULT, SWT.DEFAULT).x + 2 * MARGIN;
        RowDataFactory.swtDefaults().hint(width, SWT.DEFAULT).exclude(!visible).applyTo(control);
        control.setVisible(visible);
        control.requestLayout();
    }

    private static LocalDate dayOf(DateTime field) {
        return LocalDate.of(field.getYear(), field.getMonth() + 1, 1).plusDays(field.getDay() - 1);
    }

    private static Option<UnaryOperator<Filter>> lastDays(String label, int days) {
        return option(
                NLS.bind(label, days),
                filter -> filter.since(startOf(LocalDate.now().minusDays(days - 1))));
    }

    private static Instant startOf(LocalDate day) {
        return day.atStartOfDay(ZoneId.systemDefault()).toInstant();
    }

    public void addPlayer() {
        Text text = new Text(bar, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
        text.setMessage(Messages.player);
        text.setToolTipText(Messages.player);
        text.setLayoutData(new RowData(110, SWT.DEFAULT));
        text.addListener(SWT.Modify, event -> bar.getDisplay().timerExec(TYPING_PAUSE_MS, onChange));
        text.addListener(SWT.Dispose, event -> bar.getDisplay().timerExec(-1, onChange));
        parts.add(() -> filter ->
                text.getText().isBlank() ? filter : filter.player(text.getText().strip()));
    }

    private Choice<UnaryOperator<Filter>> add(String name, List<Option<UnaryOperator<Filter>>> options) {
        Choice<UnaryOperator<Filter>> choice = new Choice<>(bar, name, options, onChange);
        parts.add(choice::value);
        return choice;
    }

    private static Option<UnaryOperator<Filter>> option(String label, UnaryOperator<Filter> narrow) {
        return new Option<>(label, narrow);
    }
}

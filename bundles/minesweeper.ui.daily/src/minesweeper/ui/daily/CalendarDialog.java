package minesweeper.ui.daily;

import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.Optional;
import minesweeper.dealing.daily.DailyBoard;
import minesweeper.engine.play.Level;
import minesweeper.engine.text.Texts;
import minesweeper.session.daily.DailyResult;
import minesweeper.session.levels.NamedLevel;
import minesweeper.store.progress.DailyCalendar;
import minesweeper.ui.services.jobs.Trace;
import minesweeper.ui.services.widgets.Clipboards;
import minesweeper.ui.services.widgets.FittingDialog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** The days that were played, a month at a time, and the way to any past day's board. */
final class CalendarDialog extends FittingDialog {
    private static final Texts TEXTS = Texts.of(CalendarDialog.class);
    private static final int COPY = IDialogConstants.CLIENT_ID;

    private final DailyCalendar calendar;
    private final LocalDate today;
    private LocalDate chosen;
    private Runnable showChoice = () -> {};

    CalendarDialog(Shell parent, DailyCalendar calendar, LocalDate today) {
        super(parent);
        this.calendar = calendar;
        this.today = today;
        chosen = today;
    }

    /** Returns the day to play. */
    Optional<LocalDate> ask() {
        return open() == OK ? Optional.of(chosen) : Optional.empty();
    }

    @Override
    @NonNullByDefault({})
    protected Control createContents(Composite parent) {
        getShell().setText(TEXTS.get("calendarTitle"));
        Control contents = super.createContents(parent);
        showChoice.run();
        return contents;
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        GridLayoutFactory.fillDefaults()
                .numColumns(4)
                .extendedMargins(10, 10, 6, 0)
                .spacing(6, 4)
                .applyTo(area);
        Label title = new Label(area, SWT.NONE);
        title.setFont(JFaceResources.getBannerFont());
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(title);
        new Label(area, SWT.NONE)
                .setText(DailyResult.streak(calendar.streak(today)) + " · "
                        + TEXTS.get("calendarWon", calendar.daysWon()));
        ToolBar turner = new ToolBar(area, SWT.FLAT);
        GridDataFactory.swtDefaults().span(2, 1).applyTo(turner);
        turn(turner, "‹", TEXTS.get("calendarEarlier"), -1);
        ToolItem later = turn(turner, "›", TEXTS.get("calendarLater"), 1);
        MonthGrid grid = new MonthGrid(area, calendar, today, this::choose);
        GridDataFactory.fillDefaults().span(4, 1).grab(true, true).applyTo(grid);
        grid.addListener(SWT.DefaultSelection, event -> okPressed());
        Label details = new Label(area, SWT.NONE);
        GridDataFactory.fillDefaults().span(4, 1).hint(0, SWT.DEFAULT).applyTo(details);
        showChoice = () -> {
            title.setText(
                    DateTimeFormatter.ofPattern(TEXTS.get("calendarMonth")).format(chosen));
            later.setEnabled(YearMonth.from(chosen).isBefore(YearMonth.from(today)));
            details.setText(describe(chosen));
            grid.show(chosen, details.getText());
            grid.setFocus();
            getButton(COPY).setEnabled(result().isPresent());
            Trace.line("calendar " + details.getText());
        };
        return area;
    }

    @Override
    @NonNullByDefault({})
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, COPY, TEXTS.get("calendarCopy"), false);
        createButton(parent, OK, TEXTS.get("calendarPlay"), true);
        createButton(parent, CANCEL, IDialogConstants.CLOSE_LABEL, false);
    }

    @Override
    protected void buttonPressed(int id) {
        if (id == COPY) {
            result().ifPresent(text -> Clipboards.put(getShell(), text));
        } else {
            super.buttonPressed(id);
        }
    }

    private Optional<String> result() {
        return DailyResult.toShare(calendar, chosen, DailyBoard.levelOf(chosen));
    }

    private String describe(LocalDate day) {
        Level level = DailyBoard.levelOf(day);
        return day + " · " + NamedLevel.label(level.size()) + " · "
                + calendar.on(day).map(DailyResult::of).orElse(TEXTS.get("calendarUnplayed"));
    }

    /** No day after today can be chosen, or tomorrow's board could be practised. */
    private void choose(LocalDate day) {
        chosen = day.isAfter(today) ? today : day;
        showChoice.run();
    }

    private ToolItem turn(ToolBar bar, String sign, String tip, int months) {
        ToolItem item = new ToolItem(bar, SWT.PUSH);
        item.setText(" " + sign + " ");
        item.setToolTipText(tip);
        item.addListener(SWT.Selection, event -> choose(chosen.plusMonths(months)));
        return item;
    }
}

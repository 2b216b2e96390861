package minesweeper.ui.daily;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Period;
import java.time.format.TextStyle;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import minesweeper.dealing.daily.DailyBoard;
import minesweeper.engine.play.Grade;
import minesweeper.engine.text.Numerals;
import minesweeper.engine.text.Texts;
import minesweeper.store.progress.DailyAttempt;
import minesweeper.store.progress.DailyCalendar;
import minesweeper.ui.board.draw.Pen;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** A month from Monday to Sunday, with each day's result. A double click sends {@code SWT.DefaultSelection}. */
final class MonthGrid extends Canvas {
    private static final Texts TEXTS = Texts.of(MonthGrid.class);
    private static final int COLUMNS = 7;
    private static final int WEEKS = 6;
    private static final int GAP = 2;
    private static final int GREEN = 0x16874F;
    private static final int RED = 0xD92D39;
    private static final int BLUE = 0x2F7BFF;
    private static final int WHITE = 0xFFFFFF;
    private static final Map<Integer, Period> KEYS = Map.of(
            SWT.ARROW_LEFT, Period.ofDays(-1),
            SWT.ARROW_RIGHT, Period.ofDays(1),
            SWT.ARROW_UP, Period.ofWeeks(-1),
            SWT.ARROW_DOWN, Period.ofWeeks(1),
            SWT.PAGE_UP, Period.ofMonths(-1),
            SWT.PAGE_DOWN, Period.ofMonths(1));

    private final DailyCalendar calendar;
    private final LocalDate today;
    private final Font small;
    private final Point line;
    private LocalDate chosen;
    private String spoken = "";

    MonthGrid(Composite parent, DailyCalendar calendar, LocalDate today, Consumer<LocalDate> choose) {
        super(parent, SWT.DOUBLE_BUFFERED);
        this.calendar = calendar;
        this.today = today;
        chosen = today;
        small = JFaceResources.managerFor(this)
                .create(FontDescriptor.createFrom(getFont()).increaseHeight(-2));
        GC gc = new GC(this);
        gc.setFont(small);
        line = gc.stringExtent("8888.8 s");
        gc.dispose();
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = spoken));
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.MouseDown, event -> dayAt(event).ifPresent(choose));
        addListener(
                SWT.MouseDoubleClick,
                event -> dayAt(event).ifPresent(day -> notifyListeners(SWT.DefaultSelection, new Event())));
        addListener(
                SWT.KeyDown,
                event -> Optional.ofNullable(KEYS.get(event.keyCode))
                        .map(chosen::plus)
                        .ifPresent(choose));
        addListener(SWT.Traverse, event -> event.doit = !KEYS.containsKey(event.keyCode));
    }

    void show(LocalDate day, String description) {
        chosen = day;
        spoken = description;
        getAccessible().sendEvent(ACC.EVENT_NAME_CHANGED, null);
        redraw();
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        return new Point(COLUMNS * (line.x + 22), (WEEKS + 1) * (2 * line.y + 2 * GAP + 2));
    }

    private Stream<LocalDate> days() {
        LocalDate first = chosen.withDayOfMonth(1);
        return first.datesUntil(first.plusMonths(1));
    }

    private Optional<LocalDate> dayAt(Event event) {
        return days().filter(day -> !day.isAfter(today) && box(day).contains(event.x, event.y))
                .findFirst();
    }

    private Rectangle box(LocalDate day) {
        int place = day.withDayOfMonth(1).getDayOfWeek().ordinal() + day.getDayOfMonth() - 1;
        return box(place % COLUMNS, 1 + place / COLUMNS);
    }

    private Rectangle box(int column, int row) {
        int width = getSize().x / COLUMNS;
        int height = getSize().y / (WEEKS + 1);
        return new Rectangle(column * width + GAP / 2, row * height + GAP / 2, width - GAP, height - GAP);
    }

    private void paint(GC gc) {
        gc.setFont(small);
        gc.setAntialias(SWT.ON);
        for (DayOfWeek weekday : DayOfWeek.values()) {
            Rectangle box = box(weekday.ordinal(), 0);
            Grade grade = Objects.requireNonNull(
                    DailyBoard.levelOf(today.with(weekday)).dealing().grade());
            gc.setForeground(getForeground());
            write(gc, weekday.getDisplayName(TextStyle.SHORT, Locale.getDefault()), box, 0);
            gc.setAlpha(170);
            write(gc, grade.label(), box, 1);
            gc.setAlpha(255);
        }
        days().forEach(day -> paintDay(gc, day));
    }

    private void paintDay(GC gc, LocalDate day) {
        Rectangle box = box(day);
        Optional<DailyAttempt> attempt = calendar.on(day);
        boolean streak = attempt.filter(DailyAttempt::extendsStreak).isPresent();
        boolean over = attempt.filter(played -> played.status().isOver()).isPresent();
        gc.setBackground(over ? Pen.color(attempt.get().status().isWon() ? GREEN : RED) : getForeground());
        gc.setAlpha(streak ? 255 : over ? 60 : day.isAfter(today) ? 0 : 18);
        gc.fillRoundRectangle(box.x, box.y, box.width, box.height, 8, 8);
        gc.setAlpha(day.isAfter(today) ? 90 : 255);
        gc.setForeground(streak ? Pen.color(WHITE) : getForeground());
        write(gc, day.getDayOfMonth() + (streak ? " ✓" : ""), box, 0);
        write(gc, attempt.map(MonthGrid::result).orElse(day.equals(today) ? TEXTS.get("calendarToday") : ""), box, 1);
        gc.setAlpha(255);
        if (day.equals(chosen)) {
            gc.setForeground(Pen.color(BLUE));
            gc.setLineWidth(2);
            gc.drawRoundRectangle(box.x, box.y, box.width, box.height, 8, 8);
        }
    }

    private static String result(DailyAttempt attempt) {
        if (attempt.status().isWon()) {
            return TEXTS.get("calendarSeconds", Numerals.decimal(attempt.timeMs() / 100 / 10.0, 1));
        }
        return attempt.status().isOver() ? TEXTS.get("calendarLost") : TEXTS.get("calendarBegun");
    }

    private void write(GC gc, String text, Rectangle box, int row) {
        Point extent = gc.stringExtent(text);
        int middle = box.y + box.height / 2 + (2 * row - 1) * line.y / 2;
        gc.drawString(text, box.x + (box.width - extent.x) / 2, middle - extent.y / 2, true);
    }
}

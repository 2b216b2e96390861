package minesweeper.ui.daily.calendar;

import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.editor.DailyTabs;
import minesweeper.ui.daily.cards.Column;
import minesweeper.ui.daily.cards.DayView;
import org.eclipse.swt.SWT;

/** The daily boards that were played, and the way to any past day's. It turns to the day of the active tab. */
public final class CalendarView extends DayView<CalendarPanel> {
    @Override
    protected CalendarPanel createColumn(Column column) {
        CalendarPanel panel = new CalendarPanel(column, getSite().getPage());
        Runnable stop = Boards.follow(
                getSite().getPage(),
                active -> active.flatMap(DailyTabs::dailyOf).ifPresent(daily -> panel.choose(daily.day())));
        column.body().addListener(SWT.Dispose, event -> stop.run());
        return panel;
    }
}

package minesweeper.ui.today;

import minesweeper.ui.daily.cards.Column;
import minesweeper.ui.daily.cards.DayView;

/** What there is to play today, and how it has gone so far. */
public final class TodayView extends DayView<TodayPanel> {
    @Override
    protected TodayPanel createColumn(Column column) {
        return new TodayPanel(column, getSite().getPage());
    }
}

package minesweeper.ui.heroes;

import java.time.LocalDate;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.DateTime;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** Asks for a first and a last day. */
final class DateRangeDialog extends Dialog {
    private LocalDate first;
    private LocalDate last;

    DateRangeDialog(Shell parent, LocalDate first, LocalDate last) {
        super(parent);
        this.first = first;
        this.last = last;
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        getShell().setText(Messages.datesTitle);
        Composite area = (Composite) super.createDialogArea(parent);
        ((GridLayout) area.getLayout()).numColumns = 2;
        new Label(area, SWT.NONE).setText(Messages.datesFrom);
        new Label(area, SWT.NONE).setText(Messages.datesTo);
        addCalendar(area, first, day -> first = day);
        addCalendar(area, last, day -> last = day);
        return area;
    }

    private static void addCalendar(Composite parent, LocalDate day, Consumer<LocalDate> onChoice) {
        DateTime calendar = new DateTime(parent, SWT.CALENDAR | SWT.BORDER);
        calendar.setDate(day.getYear(), day.getMonthValue() - 1, day.getDayOfMonth());
        calendar.addListener(
                SWT.Selection,
                event -> onChoice.accept(LocalDate.of(calendar.getYear(), calendar.getMonth() + 1, 1)
                        .plusDays(calendar.getDay() - 1)));
    }

    /** Returns the earlier of the two days, in whichever calendar it was chosen. */
    LocalDate first() {
        return first.isAfter(last) ? last : first;
    }

    LocalDate last() {
        return first.isAfter(last) ? first : last;
    }
}

package minesweeper.ui.learning.trainer;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Pattern;
import minesweeper.teaching.drills.Drills;
import minesweeper.teaching.drills.TrainingLog;
import minesweeper.teaching.drills.Week;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.services.widgets.FittingDialog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** A small chart for each pattern, of the time that it took to see it in each week. */
final class ProgressDialog extends FittingDialog {
    private static final Texts TEXTS = Texts.of(ProgressDialog.class);
    private static final int COLUMNS = 4;

    private final TrainingLog log;
    private final Look look;

    ProgressDialog(Shell parent, TrainingLog log, Look look) {
        super(parent);
        this.log = log;
        this.look = look;
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        getShell().setText(TEXTS.get("progressTitle"));
        Composite area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(COLUMNS)
                .equalWidth(true)
                .margins(10, 8)
                .spacing(6, 6)
                .applyTo(area);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(area);
        Label about = new Label(area, SWT.WRAP);
        about.setText(TEXTS.get("progressAbout"));
        GridDataFactory.fillDefaults()
                .span(COLUMNS, 1)
                .grab(true, false)
                .hint(convertWidthInCharsToPixels(70), SWT.DEFAULT)
                .applyTo(about);
        LocalDate thisWeek = LocalDate.now().with(DayOfWeek.MONDAY);
        List<LocalDate> mondays = Stream.concat(log.weeks().stream().map(Week::monday), Stream.of(thisWeek))
                .sorted()
                .toList();
        for (Pattern pattern : Drills.PATTERNS) {
            WeekChart chart = new WeekChart(area, look, pattern, log.timedWeeks(pattern), mondays);
            GridDataFactory.fillDefaults().grab(true, true).applyTo(chart);
        }
        return area;
    }

    @Override
    @NonNullByDefault({})
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CLOSE_LABEL, true);
    }
}

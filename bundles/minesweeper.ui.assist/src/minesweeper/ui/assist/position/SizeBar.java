package minesweeper.ui.assist.position;

import java.util.function.Consumer;
import minesweeper.engine.BoardSize;
import minesweeper.engine.text.Texts;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.widgets.Screens;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;

/** The width, height and mine count of a position, over a line that says how its cells are edited. */
final class SizeBar extends Composite {
    private static final Texts TEXTS = Texts.of(SizeBar.class);

    private final Spinner width;
    private final Spinner height;
    private final Spinner mines;
    private final Consumer<BoardSize> changes;

    SizeBar(Composite parent, Consumer<BoardSize> changes, Control board) {
        super(parent, SWT.NONE);
        this.changes = changes;
        GridLayoutFactory.fillDefaults().margins(10, 6).applyTo(this);
        Composite row = new Composite(this, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(8, 0).applyTo(row);
        GridDataFactory.swtDefaults()
                .align(SWT.CENTER, SWT.CENTER)
                .grab(true, false)
                .applyTo(row);
        width = field(row, TEXTS.get("width"), 1, BoardSize.MAX_SIDE);
        height = field(row, TEXTS.get("height"), 1, BoardSize.MAX_SIDE);
        mines = field(row, TEXTS.get("mines"), 0, BoardSize.MAX_SIDE * BoardSize.MAX_SIDE - 1);
        mines.addListener(SWT.DefaultSelection, event -> UiThread.later(board, board::setFocus));
        if (Screens.isLow(getMonitor())) {
            setToolTipText(TEXTS.get("positionHelp"));
        } else {
            Label help = new Label(this, SWT.WRAP | SWT.CENTER);
            help.setText(TEXTS.get("positionHelp"));
            GridDataFactory.fillDefaults().grab(true, false).applyTo(help);
        }
    }

    void show(BoardSize size) {
        width.setSelection(size.width());
        height.setSelection(size.height());
        mines.setSelection(size.mines());
    }

    void askForMines() {
        mines.setFocus();
    }

    private Spinner field(Composite row, String name, int least, int most) {
        // The label stands above, so that three fields fit half a window.
        Composite column = new Composite(row, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(column);
        new Label(column, SWT.NONE).setText(name);
        Spinner spinner = new Spinner(column, SWT.BORDER);
        spinner.setValues(least, least, most, 0, 1, 10);
        // Not while digits are typed: on the way from 9 to 30, a width of 3 would cut cells off.
        for (int type : new int[] {SWT.DefaultSelection, SWT.FocusOut, SWT.MouseUp, SWT.MouseVerticalWheel}) {
            spinner.addListener(type, event -> UiThread.later(this, this::apply));
        }
        spinner.addListener(SWT.KeyUp, event -> {
            if (event.keyCode == SWT.ARROW_UP || event.keyCode == SWT.ARROW_DOWN) {
                apply();
            }
        });
        return spinner;
    }

    private void apply() {
        int most = width.getSelection() * height.getSelection() - 1;
        BoardSize size =
                new BoardSize(width.getSelection(), height.getSelection(), Math.min(most, mines.getSelection()));
        show(size);
        changes.accept(size);
    }
}

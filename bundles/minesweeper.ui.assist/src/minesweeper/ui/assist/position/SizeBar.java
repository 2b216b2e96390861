package minesweeper.ui.assist.position;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.text.Texts;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.widgets.Screens;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;

/** The shape, width, height and mine count of a position, over a line that says how its cells are edited. */
final class SizeBar extends Composite {
    private static final Texts TEXTS = Texts.of(SizeBar.class);

    private final List<Shape> shapes = Shapes.all();
    private final Combo shape;
    private final Optional<Label> help;
    private final Spinner width;
    private final Spinner height;
    private final Spinner mines;
    private final Consumer<BoardSize> changes;

    SizeBar(Composite parent, Consumer<BoardSize> changes, Control board) {
        super(parent, SWT.NONE);
        this.changes = changes;
        GridLayoutFactory.fillDefaults().margins(10, 6).applyTo(this);
        Composite row = new Composite(this, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(8).wrap(true).applyTo(row);
        GridDataFactory.swtDefaults()
                .align(SWT.CENTER, SWT.CENTER)
                .grab(true, false)
                .applyTo(row);
        shape = new Combo(column(row, TEXTS.get("shape")), SWT.READ_ONLY);
        shape.setItems(shapes.stream().map(Shape::label).toArray(String[]::new));
        shape.addListener(SWT.Selection, event -> apply());
        width = field(row, TEXTS.get("width"), 1, BoardSize.MAX_SIDE);
        height = field(row, TEXTS.get("height"), 1, BoardSize.MAX_SIDE);
        mines = field(row, TEXTS.get("mines"), 0, BoardSize.MAX_SIDE * BoardSize.MAX_SIDE - 1);
        mines.addListener(SWT.DefaultSelection, event -> UiThread.later(board, board::setFocus));
        help = Screens.isLow(getMonitor()) ? Optional.empty() : Optional.of(new Label(this, SWT.WRAP | SWT.CENTER));
        help.ifPresent(GridDataFactory.fillDefaults().grab(true, false)::applyTo);
    }

    void show(BoardSize size) {
        if (shape.getSelectionIndex() != shapes.indexOf(size.shape())) {
            shape.select(shapes.indexOf(size.shape()));
        }
        explain(size.shape());
        width.setSelection(size.width());
        height.setSelection(size.height());
        mines.setSelection(size.mines());
    }

    void askForMines() {
        mines.setFocus();
    }

    private void explain(Shape shown) {
        int highest = shown.mostNeighbours();
        String text = highest < 10
                ? TEXTS.get("positionHelp", highest)
                : TEXTS.get("positionHelpLetters", Position.SIGNS.substring(highest, highest + 1), highest);
        shape.setToolTipText(shown.explanation());
        if (help.isEmpty()) {
            setToolTipText(text);
        } else if (!help.get().getText().equals(text)) {
            help.get().setText(text);
            help.get().requestLayout();
        }
    }

    /** The label stands above, so that the fields fit half a window. */
    private static Composite column(Composite row, String name) {
        Composite column = new Composite(row, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(column);
        new Label(column, SWT.NONE).setText(name);
        return column;
    }

    private Spinner field(Composite row, String name, int least, int most) {
        Spinner spinner = new Spinner(column(row, name), SWT.BORDER);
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
        Shape chosen = shapes.get(shape.getSelectionIndex());
        int columns = Math.max(chosen.smallestSide(), width.getSelection());
        int rows = Math.max(chosen.smallestSide(), height.getSelection());
        BoardSize size = new BoardSize(columns, rows, Math.min(columns * rows - 1, mines.getSelection()), chosen);
        show(size);
        changes.accept(size);
    }
}

package minesweeper.ui.board.chooser;

import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import minesweeper.engine.BoardSize;
import minesweeper.engine.deal.BbbvRange;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.text.Texts;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** The fields for a level's {@link Wishes}, in a grid of two columns. They wait behind a button until one is used. */
public final class WishFields {
    private static final Texts TEXTS = Texts.of(WishFields.class);

    private final Text min;
    private final Text max;
    private final Consumer<Boolean> unfold;

    public WishFields(Composite grid, Wishes wishes, Runnable changed) {
        Button more = new Button(grid, SWT.PUSH);
        more.setText(TEXTS.get("moreOptions"));
        GridDataFactory.swtDefaults().span(2, 1).applyTo(more);
        Label help = new Label(grid, SWT.WRAP);
        help.setText(TEXTS.get("bbbvRangeHelp"));
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, false)
                .hint(320, SWT.DEFAULT)
                .applyTo(help);
        Label label = new Label(grid, SWT.NONE);
        label.setText(TEXTS.get("bbbvRange"));
        GridDataFactory.swtDefaults().applyTo(label);
        Composite ends = new Composite(grid, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).applyTo(ends);
        GridDataFactory.swtDefaults().applyTo(ends);

        min = end(ends, TEXTS.get("lowestBbbv"));
        new Label(ends, SWT.NONE).setText("–");
        max = end(ends, TEXTS.get("highestBbbv"));

        unfold = open -> {
            show(!open, more);
            show(open, label, ends, help);
        };
        unfold.accept(false);
        show(wishes);
        min.addListener(SWT.Modify, event -> changed.run());
        max.addListener(SWT.Modify, event -> changed.run());
        more.addListener(SWT.Selection, event -> {
            unfold.accept(true);
            changed.run();
            min.setFocus();
        });
    }

    /** Fills the fields, which report that as a change. */
    void show(Wishes wishes) {
        min.setText(textOf(wishes, BbbvRange::min));
        max.setText(textOf(wishes, BbbvRange::max));
        if (!wishes.isEmpty()) {
            unfold.accept(true);
        }
    }

    boolean shows(Wishes wishes) {
        return min.getText().equals(textOf(wishes, BbbvRange::min))
                && max.getText().equals(textOf(wishes, BbbvRange::max));
    }

    private static String textOf(Wishes wishes, ToIntFunction<BbbvRange> end) {
        BbbvRange range = wishes.bbbv();
        return range == null ? "" : String.valueOf(end.applyAsInt(range));
    }

    /** Refuses what no board of the size can meet, with an {@link IllegalArgumentException} for the player. */
    public Wishes wishes(BoardSize size) {
        if (min.getText().isBlank() && max.getText().isBlank()) {
            return Wishes.NONE;
        }
        return new Wishes(BbbvRange.parse(min.getText(), max.getText(), size));
    }

    private static Text end(Composite parent, String meaning) {
        Text text = new Text(parent, SWT.BORDER);

        text.setMessage(meaning);
        text.setToolTipText(meaning);
        text.setTextLimit(20);
        text.addListener(SWT.FocusIn, event -> text.selectAll());

        GridDataFactory.fillDefaults().grab(true, false).hint(60, SWT.DEFAULT).applyTo(text);
        return text;
    }

    private static void show(boolean shown, Control... controls) {
        for (Control control : controls) {
            control.setVisible(shown);
            ((GridData) control.getLayoutData()).exclude = !shown;
        }
    }
}

package minesweeper.ui.board.commands;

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
        GridDataFactory.fillDefaults().applyTo(ends);
        BbbvRange range = wishes.bbbv();
        min = end(ends, range == null ? "" : String.valueOf(range.min()), TEXTS.get("lowestBbbv"), changed);
        new Label(ends, SWT.NONE).setText("–");
        max = end(ends, range == null ? "" : String.valueOf(range.max()), TEXTS.get("highestBbbv"), changed);

        show(wishes.isEmpty(), more);
        show(!wishes.isEmpty(), label, ends, help);
        more.addListener(SWT.Selection, event -> {
            show(true, label, ends, help);
            show(false, more);
            changed.run();
            min.setFocus();
        });
    }

    /** Refuses what no board of the size can meet, with an {@link IllegalArgumentException} for the player. */
    public Wishes wishes(BoardSize size) {
        if (min.getText().isBlank() && max.getText().isBlank()) {
            return Wishes.NONE;
        }
        return new Wishes(BbbvRange.parse(min.getText(), max.getText(), size));
    }

    private static Text end(Composite parent, String value, String meaning, Runnable changed) {
        Text text = new Text(parent, SWT.BORDER);
        text.setText(value);
        text.setMessage(meaning);
        text.setToolTipText(meaning);
        text.setTextLimit(20);
        text.addListener(SWT.FocusIn, event -> text.selectAll());
        text.addListener(SWT.Modify, event -> changed.run());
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

package minesweeper.ui.board.chooser;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.widgets.Shades;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** A title, radio buttons beside it and a line on the chosen one under them, in a grid of two columns. */
final class ChoiceRow<T> {
    record Option<T>(T value, String name, String explanation) {}

    private static final int MOST_IN_A_ROW = 5;

    private final List<Option<T>> options;
    private final List<Button> buttons = new ArrayList<>();
    private final Label title;
    private final Composite row;
    private final Label line;
    private Predicate<T> offered = any -> true;
    private int chosen;

    ChoiceRow(Composite grid, String name, List<Option<T>> options, Runnable changed) {
        this.options = options;
        title = new Label(grid, SWT.NONE);
        title.setText(name);
        GridDataFactory.swtDefaults().indent(0, 6).applyTo(title);
        row = new Composite(grid, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(options.size() > MOST_IN_A_ROW ? 3 : options.size())
                .spacing(10, 2)
                .applyTo(row);
        GridDataFactory.swtDefaults().indent(0, 6).applyTo(row);
        options.forEach(option -> addButton(option, changed));
        new Label(grid, SWT.NONE);
        line = new Label(grid, SWT.WRAP);
        line.setForeground(Shades.quiet(grid));
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(540, SWT.DEFAULT)
                .indent(4, 0)
                .applyTo(line);
        select(0);
    }

    T value() {
        return options.get(chosen).value();
    }

    /** Chooses a value without reporting it, or the first if it is not on offer. */
    void show(T value) {
        select(
                offered.test(value)
                        ? Math.max(
                                0, options.stream().map(Option::value).toList().indexOf(value))
                        : 0);
    }

    /** Greys out the values that are not on offer, from the next {@link #disableBecause} on. The first always is. */
    void offer(Predicate<T> values) {
        offered = values;
        show(value());
    }

    /** Greys the row out, with the reason in place of its line, or brings it back for an empty reason. */
    void disableBecause(String reason) {
        title.setEnabled(reason.isEmpty());
        row.setEnabled(reason.isEmpty());
        for (int i = 0; i < buttons.size(); i++) {
            buttons.get(i)
                    .setEnabled(reason.isEmpty() && offered.test(options.get(i).value()));
        }
        line.setText(reason.isEmpty() ? explanation() : reason);
    }

    private String explanation() {
        return LegacyActionTools.escapeMnemonics(options.get(chosen).explanation());
    }

    private void select(int index) {
        chosen = index;
        for (int i = 0; i < buttons.size(); i++) {
            buttons.get(i).setSelection(i == index);
        }
        // The row is one stop for the Tab key, and the arrows move within it.
        row.setTabList(new Control[] {buttons.get(index)});
        line.setText(explanation());
    }

    private int nextOffered(int from, int step) {
        int next = Math.floorMod(from + step, options.size());
        return next == 0 || offered.test(options.get(next).value()) ? next : nextOffered(next, step);
    }

    private void addButton(Option<T> option, Runnable changed) {
        int index = buttons.size();
        Button button = new Button(row, SWT.RADIO);
        button.setText(LegacyActionTools.escapeMnemonics(option.name()));
        button.setToolTipText(LegacyActionTools.escapeMnemonics(option.explanation()));
        buttons.add(button);
        button.addListener(SWT.Selection, event -> {
            if (button.getSelection()) {
                select(index);
                button.setFocus();
                changed.run();
            }
        });
        // GTK lets the Tab key land on a button that is not the chosen one.
        button.addListener(
                SWT.FocusIn,
                event -> UiThread.later(button, () -> {
                    if (button.isFocusControl() && index != chosen) {
                        buttons.get(chosen).setFocus();
                    }
                }));
        // Windows chooses the button that an arrow leads to, but GTK would only move the focus.
        button.addListener(SWT.Traverse, event -> {
            if (event.detail == SWT.TRAVERSE_ARROW_NEXT || event.detail == SWT.TRAVERSE_ARROW_PREVIOUS) {
                select(nextOffered(index, event.detail == SWT.TRAVERSE_ARROW_NEXT ? 1 : -1));
                event.detail = SWT.TRAVERSE_NONE;
                event.doit = true;
                buttons.get(chosen).setFocus();
                changed.run();
            }
        });
    }
}

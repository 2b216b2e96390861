package minesweeper.ui.preferences;

import minesweeper.engine.text.TypedNumber;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;

/** A check box with a number after it. Unticked, the preference is 0. */
final class OptionalNumberEditor extends OptionalEditor {
    /** The numbers that can be chosen, the one that is offered first, and what they count. */
    record Range(int least, int most, int usual, String unit) {}

    private final Range range;
    private final Spinner number;
    private final Label unit;

    OptionalNumberEditor(String key, String label, Range range, Composite parent) {
        super(key, label, parent);
        this.range = range;
        GridDataFactory.swtDefaults().span(2, 1).applyTo(row);
        number = new Spinner(row, SWT.BORDER);
        number.setValues(range.usual(), range.least(), range.most(), 0, 1, 10);
        unit = new Label(row, SWT.NONE);
        unit.setText(range.unit());
        box.addListener(SWT.Selection, event -> number.setEnabled(box.getSelection()));
    }

    /** Sets it under a switch, without which it means nothing. */
    void dependOn(Button parentSwitch) {
        ((GridData) row.getLayoutData()).horizontalIndent = 24;
        box.setEnabled(parentSwitch.getSelection());
        unit.setEnabled(parentSwitch.getSelection());
        number.setEnabled(parentSwitch.getSelection() && box.getSelection());
    }

    private void show(int value) {
        box.setSelection(value > 0);
        number.setSelection(value > 0 ? value : range.usual());
        number.setEnabled(value > 0);
    }

    @Override
    protected void doLoad() {
        show(getPreferenceStore().getInt(getPreferenceName()));
    }

    @Override
    protected void doLoadDefault() {
        show(getPreferenceStore().getDefaultInt(getPreferenceName()));
    }

    @Override
    protected void doStore() {
        // A spinner takes in what was typed only when it loses the focus, which Enter does not bring about.
        int typed = TypedNumber.parse(number.getText()).orElse(number.getSelection());
        number.setSelection(typed);
        getPreferenceStore().setValue(getPreferenceName(), box.getSelection() ? number.getSelection() : 0);
    }
}

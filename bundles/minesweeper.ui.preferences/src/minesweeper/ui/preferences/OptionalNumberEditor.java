package minesweeper.ui.preferences;

import minesweeper.engine.text.TypedNumber;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.FieldEditor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;

/** A check box with a number after it. Unticked, the preference is 0. */
final class OptionalNumberEditor extends FieldEditor {
    /** The numbers that can be chosen, the one that is offered first, and what they count. */
    record Range(int least, int most, int usual, String unit) {}

    private final Range range;
    private final Composite row;
    private final Button box;
    private final Spinner number;
    private final Label unit;

    OptionalNumberEditor(String key, String label, Range range, Composite parent) {
        this.range = range;
        init(key, label);
        row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).applyTo(row);
        GridDataFactory.swtDefaults().span(2, 1).applyTo(row);
        box = new Button(row, SWT.CHECK);
        box.setText(label);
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

    /** JFace would otherwise store the default after Restore Defaults, whatever was chosen since. */
    @Override
    public void store() {
        setPresentsDefaultValue(false);
        super.store();
    }

    @Override
    protected void doStore() {
        // A spinner takes in what was typed only when it loses the focus, which Enter does not bring about.
        int typed = TypedNumber.parse(number.getText()).orElse(number.getSelection());
        number.setSelection(typed);
        getPreferenceStore().setValue(getPreferenceName(), box.getSelection() ? number.getSelection() : 0);
    }

    @Override
    public int getNumberOfControls() {
        return 1;
    }

    @Override
    protected void adjustForNumColumns(int columns) {
        ((GridData) row.getLayoutData()).horizontalSpan = columns;
    }

    @Override
    @NonNullByDefault({})
    protected void doFillIntoGrid(Composite parent, int columns) {
        adjustForNumColumns(columns);
    }
}

package minesweeper.ui.preferences;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.FieldEditor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** A row that starts with a check box, and has room for two controls after it. */
abstract class OptionalEditor extends FieldEditor {
    protected final Composite row;
    protected final Button box;

    OptionalEditor(String key, String label, Composite parent) {
        init(key, label);
        row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).applyTo(row);
        box = new Button(row, SWT.CHECK);
        box.setText(label);
    }

    /** JFace would otherwise store the default after Restore Defaults, whatever was chosen since. */
    @Override
    public void store() {
        setPresentsDefaultValue(false);
        super.store();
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

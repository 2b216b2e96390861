package minesweeper.ui.preferences;

import java.util.ArrayList;
import java.util.List;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Settings;
import minesweeper.ui.services.widgets.Shades;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.preference.BooleanFieldEditor;
import org.eclipse.jface.preference.ComboFieldEditor;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;

/** A page of switches and choices from {@link Settings}, in two columns. */
abstract class SettingsPage extends FieldEditorPreferencePage implements IWorkbenchPreferencePage {
    /** What a drop-down list shows, and the value that is stored for it. */
    record Option(String label, String value) {}

    SettingsPage() {
        super(GRID);
    }

    @Override
    public void init(@Nullable IWorkbench workbench) {
        setPreferenceStore(Services.ofWorkbench().settings().store());
    }

    /** Returns its check box. */
    final Button addSwitch(String key, String label) {
        var editor = new BooleanFieldEditor(key, label, getFieldEditorParent());
        addField(editor);
        return (Button) editor.getDescriptionControl(getFieldEditorParent());
    }

    final void addChoice(String key, String label, List<Option> options) {
        List<Option> offered = new ArrayList<>(options);
        String stored = getPreferenceStore().getString(key);
        // Or else opening the page would silently drop a value whose plug-in is away for the moment.
        if (offered.stream().noneMatch(option -> option.value().equals(stored))) {
            offered.add(new Option(stored, stored));
        }
        String[][] table = new String[offered.size()][];
        for (int i = 0; i < table.length; i++) {
            table[i] = new String[] {offered.get(i).label(), offered.get(i).value()};
        }
        addField(new ComboFieldEditor(key, label, table, getFieldEditorParent()));
    }

    final void addNote(String text) {
        Label note = new Label(getFieldEditorParent(), SWT.WRAP);
        note.setText(text);
        note.setForeground(Shades.quiet(note));
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, false)
                .hint(420, SWT.DEFAULT)
                .applyTo(note);
    }

    final void addHeading(String text) {
        Label heading = new Label(getFieldEditorParent(), SWT.NONE);
        heading.setText(text);
        heading.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
        GridDataFactory.swtDefaults().span(2, 1).indent(0, 4).applyTo(heading);
    }

    final void addGap() {
        GridDataFactory.fillDefaults().span(2, 1).hint(0, 6).applyTo(new Label(getFieldEditorParent(), SWT.NONE));
    }

    @Override
    protected void adjustGridLayout() {
        super.adjustGridLayout();
        GridLayout grid = (GridLayout) getFieldEditorParent().getLayout();
        grid.numColumns = 2;
        grid.verticalSpacing = 6;
        // A page of nothing but switches would have them two in a row.
        for (Control control : getFieldEditorParent().getChildren()) {
            if (control instanceof Button && control.getLayoutData() instanceof GridData cell) {
                cell.horizontalSpan = 2;
            }
        }
    }
}

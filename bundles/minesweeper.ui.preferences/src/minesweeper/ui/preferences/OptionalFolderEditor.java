package minesweeper.ui.preferences;

import java.nio.file.Path;
import minesweeper.engine.text.Texts;
import minesweeper.ui.services.widgets.FileChooser;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** A check box with a folder after it. Ticking it asks for the folder, and unticked, the preference is empty. */
final class OptionalFolderEditor extends OptionalEditor {
    private static final Texts TEXTS = Texts.of(OptionalFolderEditor.class);

    private final Text folder;

    OptionalFolderEditor(String key, String label, Composite parent) {
        super(key, label, parent);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, false).applyTo(row);
        folder = new Text(row, SWT.BORDER | SWT.READ_ONLY);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(60, SWT.DEFAULT)
                .applyTo(folder);
        Button choose = new Button(row, SWT.PUSH);
        choose.setText(TEXTS.get("chooseFolder"));
        choose.addListener(SWT.Selection, event -> choose());
        box.addListener(SWT.Selection, event -> {
            if (box.getSelection()) {
                choose();
            } else {
                show("");
            }
        });
    }

    private void choose() {
        show(FileChooser.folder(row.getShell(), TEXTS.get("watchTitle"))
                .map(Path::toString)
                .orElse(folder.getText()));
    }

    private void show(String name) {
        box.setSelection(!name.isEmpty());
        folder.setText(name);
        folder.setToolTipText(LegacyActionTools.escapeMnemonics(name));
        folder.setEnabled(!name.isEmpty());
    }

    @Override
    protected void doLoad() {
        show(getPreferenceStore().getString(getPreferenceName()));
    }

    @Override
    protected void doLoadDefault() {
        show("");
    }

    @Override
    protected void doStore() {
        getPreferenceStore().setValue(getPreferenceName(), folder.getText());
    }
}

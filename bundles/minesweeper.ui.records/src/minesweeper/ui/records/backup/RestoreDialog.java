package minesweeper.ui.records.backup;

import java.nio.file.Path;
import minesweeper.engine.text.Texts;
import minesweeper.ui.services.widgets.FittingDialog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** Says what a restore does, and asks whether the backup's preferences are wanted too. */
final class RestoreDialog extends FittingDialog {
    private static final Texts TEXTS = Texts.of(RestoreDialog.class);

    private final Path file;
    private boolean replacesPreferences;

    RestoreDialog(Shell parent, Path file) {
        super(parent);
        this.file = file;
    }

    boolean replacesPreferences() {
        return replacesPreferences;
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        getShell().setText(TEXTS.get("restoreTitle"));
        Composite area = (Composite) super.createDialogArea(parent);
        Label question = new Label(area, SWT.WRAP);
        question.setText(LegacyActionTools.escapeMnemonics(TEXTS.get("restoreQuestion", file.getFileName())));
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(convertWidthInCharsToPixels(60), SWT.DEFAULT)
                .applyTo(question);
        Button tick = new Button(area, SWT.CHECK);
        tick.setText(TEXTS.get("restorePreferences"));
        tick.addListener(SWT.Selection, event -> replacesPreferences = tick.getSelection());
        return area;
    }

    @Override
    @NonNullByDefault({})
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, TEXTS.get("restoreTitle"), true);
        createButton(parent, CANCEL, IDialogConstants.CANCEL_LABEL, false);
    }
}

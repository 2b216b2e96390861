package minesweeper.app.help;

import minesweeper.ui.services.widgets.FittingDialog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/** A dialog with something to read and a Close button. */
abstract class ReadingDialog extends FittingDialog {
    private final String title;

    ReadingDialog(Shell parent, String title) {
        super(parent);
        this.title = title;
    }

    abstract void fill(Composite area);

    @Override
    protected final boolean isResizable() {
        return true;
    }

    @Override
    @NonNullByDefault({})
    protected final Control createDialogArea(Composite parent) {
        getShell().setText(title);
        var area = (Composite) super.createDialogArea(parent);
        fill(area);
        return area;
    }

    @Override
    @NonNullByDefault({})
    protected final void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.OK_ID, IDialogConstants.CLOSE_LABEL, true)
                .setFocus();
    }
}

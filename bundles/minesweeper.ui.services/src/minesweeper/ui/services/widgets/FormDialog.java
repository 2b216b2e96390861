package minesweeper.ui.services.widgets;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** A small dialog of labelled fields that are checked as they are typed, with the verdict under them. */
public abstract class FormDialog extends FittingDialog {
    private final String title;
    private @Nullable Label verdict;

    protected FormDialog(Shell parent, String title) {
        super(parent);
        this.title = title;
    }

    /** Fills a grid of two columns. Fields call {@link #validate} when they change. */
    protected abstract void createFields(Composite grid);

    /**
     * Takes in the fields, and returns a remark or an empty string.
     *
     * @throws IllegalArgumentException with a message for the player, if they cannot be accepted
     */
    protected abstract String readFields();

    protected final void validate() {
        try {
            tell(readFields(), true);
        } catch (IllegalArgumentException refusal) {
            tell(refusal.getMessage(), false);
        }
    }

    @Override
    @NonNullByDefault({})
    protected Control createContents(Composite parent) {
        parent.getShell().setText(title);
        Control contents = super.createContents(parent);
        validate();
        return contents;
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        Composite grid = (Composite) super.createDialogArea(parent);
        GridLayoutFactory.swtDefaults()
                .numColumns(2)
                .extendedMargins(10, 10, 10, 0)
                .spacing(12, 8)
                .applyTo(grid);
        createFields(grid);
        return grid;
    }

    /** The verdict stays in sight with the buttons, since it says why OK is off. */
    @Override
    @NonNullByDefault({})
    protected Control createButtonBar(Composite parent) {
        Composite frame = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().extendedMargins(15, 15, 4, 0).applyTo(frame);
        GridDataFactory.fillDefaults().applyTo(frame);
        Label label = new Label(frame, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(convertWidthInCharsToPixels(56), convertHeightInCharsToPixels(2))
                .applyTo(label);
        verdict = label;
        return super.createButtonBar(parent);
    }

    private void tell(String text, boolean acceptable) {
        Label label = verdict;
        if (label != null) {
            label.setText(LegacyActionTools.escapeMnemonics(text));

            Color red = Shades.isDark(label) ? new Color(0xFF, 0x85, 0x85) : new Color(0xC8, 0x10, 0x2E);
            label.setForeground(acceptable ? getShell().getForeground() : red);
            getButton(IDialogConstants.OK_ID).setEnabled(acceptable);
            GridData data = (GridData) label.getLayoutData();
            data.heightHint = Math.max(
                    convertHeightInCharsToPixels(2),
                    label.computeSize(Math.max(data.widthHint, label.getSize().x), SWT.DEFAULT).y);
            grow();
        }
    }
}

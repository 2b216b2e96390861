package minesweeper.ui.services.widgets;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/** A message or question that scrolls if the screen is too small for it. An ampersand in it is shown as it is. */
public final class FittingMessage extends MessageDialog {
    private FittingMessage(Shell parent, String title, String text, int kind, int defaultAnswer, String... answers) {
        super(parent, title, null, LegacyActionTools.escapeMnemonics(text), kind, defaultAnswer, answers);
        // Or else the first answer would be given when the program ends with it open.
        setReturnCode(SWT.DEFAULT);
    }

    @Override
    public int open() {
        return OwnKeys.during(super::open);
    }

    @Override
    @NonNullByDefault({})
    protected Point getInitialLocation(Point size) {
        return Screens.centredOn(getParentShell(), size);
    }

    @Override
    @NonNullByDefault({})
    protected Rectangle getConstrainedShellBounds(Rectangle wanted) {
        return Screens.constrained(getParentShell(), wanted);
    }

    public static void showError(Shell parent, String title, String text) {
        new FittingMessage(parent, title, text, ERROR, 0, IDialogConstants.OK_LABEL).open();
    }

    public static void inform(Shell parent, String title, String text) {
        new FittingMessage(parent, title, text, INFORMATION, 0, IDialogConstants.OK_LABEL).open();
    }

    /** Returns the index of the answer, which is negative if the dialog was closed without one. */
    public static int ask(Shell parent, String title, String question, int defaultAnswer, String... answers) {
        return new FittingMessage(parent, title, question, QUESTION, defaultAnswer, answers).open();
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        return Scroller.around(parent, body -> {
            GridLayoutFactory.createFrom((GridLayout) parent.getLayout())
                    .margins(0, 0)
                    .applyTo(body);
            return createMessageArea(body);
        });
    }
}

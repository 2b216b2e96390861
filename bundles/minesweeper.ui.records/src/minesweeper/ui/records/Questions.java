package minesweeper.ui.records;

import minesweeper.ui.services.widgets.FittingMessage;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.widgets.Shell;

/** Questions before what cannot be undone. */
public final class Questions {
    private Questions() {}

    /** Asks with the action's name on its button. Enter cancels, so that a slip of the hand loses nothing. */
    public static boolean confirm(Shell shell, String title, String question, String action) {
        return FittingMessage.ask(shell, title, question, 1, action, IDialogConstants.CANCEL_LABEL) == 0;
    }
}

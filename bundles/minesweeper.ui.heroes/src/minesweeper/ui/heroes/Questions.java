package minesweeper.ui.heroes;

import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Shell;

/** Questions before what cannot be undone. */
public final class Questions {
    private Questions() {}

    /** Asks with the action's name on its button. Enter cancels, so that a slip of the hand loses nothing. */
    public static boolean confirm(Shell shell, String title, String question, String action) {
        return new MessageDialog(
                                shell,
                                title,
                                null,
                                LegacyActionTools.escapeMnemonics(question),
                                MessageDialog.QUESTION,
                                1,
                                action,
                                IDialogConstants.CANCEL_LABEL)
                        .open()
                == 0;
    }
}

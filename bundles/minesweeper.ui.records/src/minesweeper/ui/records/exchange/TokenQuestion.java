package minesweeper.ui.records.exchange;

import java.util.function.Consumer;
import minesweeper.engine.text.Texts;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.storage.Storage;
import minesweeper.ui.services.widgets.FittingMessage;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;

/** Lets the player choose whether an export passes on a secret tournament token. */
final class TokenQuestion {
    private static final Texts TEXTS = Texts.of(TokenQuestion.class);
    private static final int BLANK = 0;
    private static final int KEEP = 1;

    private TokenQuestion() {}

    /** Tells the export whether to keep tokens, unless the player cancels. With no token there is no question. */
    static void askIfNeeded(IWorkbenchWindow window, Storage.Work<Boolean> hasToken, Consumer<Boolean> export) {
        Shell shell = window.getShell();
        Services.of(window).storage().query(shell).run(hasToken, found -> {
            int answer = found ? ask(shell) : BLANK;
            if (answer == BLANK || answer == KEEP) {
                export.accept(answer == KEEP);
            }
        });
    }

    private static int ask(Shell shell) {
        return FittingMessage.ask(
                shell,
                TEXTS.get("exportTitle"),
                TEXTS.get("tokenQuestion"),
                BLANK,
                TEXTS.get("tokenBlank"),
                TEXTS.get("tokenKeep"),
                IDialogConstants.CANCEL_LABEL);
    }
}

package minesweeper.ui.services.widgets;

import java.util.Optional;
import minesweeper.engine.text.Texts;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.ImageTransfer;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** The only way to the system's clipboard, which on Windows any other program can hold locked. */
public final class Clipboards {
    private static final Texts TEXTS = Texts.of(Clipboards.class);

    private Clipboards() {}

    /** Tells whether the text was copied. If it was not, the player has been told why. */
    public static boolean put(Shell shell, String text) {
        return put(shell, text, TextTransfer.getInstance());
    }

    /** As for a text. */
    public static boolean put(Shell shell, ImageData picture) {
        return put(shell, picture, ImageTransfer.getInstance());
    }

    private static boolean put(Shell shell, Object contents, Transfer kind) {
        Clipboard clipboard = new Clipboard(shell.getDisplay());
        try {
            clipboard.setContents(new Object[] {contents}, new Transfer[] {kind});
            return true;
        } catch (SWTError failure) {
            if (failure.code != DND.ERROR_CANNOT_SET_CLIPBOARD) {
                throw failure;
            }
            FittingMessage.showError(shell, TEXTS.get("clipboardTitle"), TEXTS.get("clipboardLocked"));
            return false;
        } finally {
            clipboard.dispose();
        }
    }

    public static Optional<String> text(Display display) {
        return get(display, TextTransfer.getInstance(), String.class);
    }

    /** Empty if the clipboard holds nothing of this kind, or is locked: SWT does not tell the two apart. */
    public static <T> Optional<T> get(Display display, Transfer kind, Class<T> type) {
        Clipboard clipboard = new Clipboard(display);
        try {
            return Optional.ofNullable(clipboard.getContents(kind)).map(type::cast);
        } finally {
            clipboard.dispose();
        }
    }
}

package minesweeper.ui.board.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import minesweeper.store.StoreException;
import minesweeper.ui.board.settings.Settings;
import minesweeper.ui.board.text.Messages;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.osgi.util.NLS;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/** Tells the player of trouble once, without a dialog and without taking the focus. */
public final class Notices {
    private static final int RETRY_MS = 200;
    private static final Set<String> TOLD = ConcurrentHashMap.newKeySet();
    private static final List<String> UNREAD = new ArrayList<>();
    private static @Nullable NoticeCard card;

    private Notices() {}

    /** Shows a text unless it has been shown before. May be called from any thread once the workbench exists. */
    public static void show(String text) {
        if (TOLD.add(text)) {
            Trace.line("notice " + text);
            UiThread.later(() -> {
                UNREAD.add(text);
                update();
            });
        }
    }

    /** Reports a failure to keep something. */
    public static void show(StoreException failure) {
        cannotKeep(failure.reason(), failure.getMessage());
    }

    /** Reports a failure to write in the data folder. A full or read-only one gets one notice, whatever met it. */
    public static void cannotKeep(StoreException.Reason reason, String otherwise) {
        show(
                switch (reason) {
                    case DISK_FULL -> NLS.bind(Messages.diskFull, Settings.dataFolder());
                    case READ_ONLY -> NLS.bind(Messages.readOnly, Settings.dataFolder());
                    default -> otherwise;
                });
    }

    /** Puts away the notices that are showing. */
    public static void dismiss() {
        UNREAD.clear();
        update();
    }

    public static boolean isShowing() {
        return !UNREAD.isEmpty();
    }

    private static void update() {
        IWorkbenchWindow[] windows = PlatformUI.getWorkbench().getWorkbenchWindows();
        NoticeCard old = card;
        if (old != null) {
            old.dispose();
        }
        card = null;
        if (UNREAD.isEmpty()) {
            return;
        }
        if (windows.length == 0 || windows[0].getShell() == null) {
            Display.getCurrent().timerExec(RETRY_MS, Notices::update);
        } else {
            card = new NoticeCard(windows[0].getShell(), String.join("\n\n", UNREAD), Notices::dismiss);
        }
    }
}

package minesweeper.ui.services.notices;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import minesweeper.ui.services.jobs.Trace;
import minesweeper.ui.services.jobs.UiThread;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Shell;

/** Tells the player of trouble once, without a dialog and without taking the focus. Any thread may call. */
public final class Notices {
    private final Set<String> told = ConcurrentHashMap.newKeySet();
    private final List<String> unread = new CopyOnWriteArrayList<>();
    private volatile @Nullable Shell window;
    private @Nullable NoticeCard card;

    /** Starts to show notices, those that came earlier too. */
    public void showIn(Shell shell) {
        window = shell;
        update();
    }

    /** Shows a text unless it has been shown before. */
    public void show(String text) {
        if (told.add(text)) {
            Trace.line("notice " + text);
            unread.add(text);
            update();
        }
    }

    /** Takes back a text that is no longer true. Should it become true again, it is shown again. */
    public void withdraw(String text) {
        if (told.remove(text)) {
            Trace.line("withdrawn " + text);
            unread.remove(text);
            update();
        }
    }

    /** Puts away the notices that are showing. */
    public void dismiss() {
        unread.clear();
        update();
    }

    public boolean wasShown(String text) {
        return told.contains(text);
    }

    public boolean isShowing() {
        return !unread.isEmpty();
    }

    private void update() {
        Shell shell = window;
        if (shell != null) {
            UiThread.later(shell, () -> replaceCard(shell));
        }
    }

    private void replaceCard(Shell shell) {
        NoticeCard old = card;
        if (old != null) {
            old.dispose();
        }
        card = unread.isEmpty() ? null : new NoticeCard(shell, String.join("\n\n", unread), this::dismiss);
    }
}

package minesweeper.ui.board.workbench;

import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;

/** Looks after a window's boards as a whole: there is always one, and all are on disk before the program ends. */
final class PageKeeper implements IPartListener2 {
    /** Long enough for the first board to be painted. */
    private static final int SETTLE_MS = 250;

    private static final Set<IWorkbenchPage> KEPT = Collections.newSetFromMap(new WeakHashMap<>());

    private final IWorkbenchPage page;
    private final Shell shell;

    private PageKeeper(IWorkbenchPage page) {
        this.page = page;
        shell = page.getWorkbenchWindow().getShell();
    }

    /** Takes charge of a page, and tells whether that is new. */
    static boolean start(IWorkbenchPage page) {
        if (!KEPT.add(page)) {
            return false;
        }
        PageKeeper keeper = new PageKeeper(page);
        page.addPartListener(keeper);
        keeper.shell.getDisplay().timerExec(SETTLE_MS, keeper::settle);
        keeper.shell.getDisplay().disposeExec(() -> {
            SavedTabs.flush();
            Storage.close();
        });
        return true;
    }

    private void settle() {
        if (shell.isDisposed()) {
            return;
        }
        Storage.prepare();
        // A hidden tab is otherwise only a label, which neither shows its state nor notices that it is closed.
        for (IEditorReference reference : page.getEditorReferences()) {
            reference.getEditor(true);
        }
    }

    @Override
    @NonNullByDefault({})
    public void partClosed(IWorkbenchPartReference part) {
        if (part instanceof IEditorReference) {
            UiThread.later(shell, () -> {
                if (!page.getWorkbenchWindow().isClosing() && page.getEditorReferences().length == 0) {
                    Boards.ensureBoard(page);
                }
            });
        }
    }
}

package minesweeper.ui.board.editor;

import minesweeper.ui.board.settings.Settings;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;

/** Pauses a tab when the player turns away from it. */
@NonNullByDefault({})
final class Attention implements IPartListener2, Listener {
    private final BoardTab tab;
    private final BoardEditor editor;

    Attention(BoardTab tab, BoardEditor editor) {
        this.tab = tab;
        this.editor = editor;
        IWorkbenchPage page = tab.page();
        Shell shell = page.getWorkbenchWindow().getShell();
        page.addPartListener(this);
        shell.addListener(SWT.Iconify, this);
        shell.addListener(SWT.Deactivate, this);
        tab.panel().addDisposeListener(event -> {
            page.removePartListener(this);
            if (!shell.isDisposed()) {
                shell.removeListener(SWT.Iconify, this);
                shell.removeListener(SWT.Deactivate, this);
            }
        });
    }

    @Override
    public void handleEvent(Event event) {
        if (event.type == SWT.Iconify) {
            tab.activity().suspend();
        } else if (Settings.isOn(Settings.PAUSE_WITHOUT_FOCUS)) {
            tab.play().ifPresent(Play::suspend);
        } else {
            tab.play().ifPresent(Play::releaseButtons);
        }
    }

    @Override
    public void partHidden(IWorkbenchPartReference part) {
        if (part.getPart(false) == editor) {
            tab.activity().suspend();
        }
    }

    @Override
    public void partActivated(IWorkbenchPartReference part) {
        // Later, since the workbench clears the status line as the focus moves on.
        tab.afterPaint(editor::showStatus);
    }
}

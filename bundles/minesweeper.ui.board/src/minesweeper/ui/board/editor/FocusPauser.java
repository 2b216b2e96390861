package minesweeper.ui.board.editor;

import minesweeper.session.GameSession;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PerspectiveAdapter;

/** Pauses a tab when the player turns away from it, and has it speak again when the player turns back. */
@NonNullByDefault({})
final class FocusPauser extends PerspectiveAdapter implements IPartListener2, Listener {
    private final BoardTab tab;
    private final Runnable showStatus;

    FocusPauser(BoardTab tab, Runnable showStatus) {
        this.tab = tab;
        this.showStatus = showStatus;
        IWorkbenchPage page = tab.page();
        IWorkbenchWindow window = page.getWorkbenchWindow();
        Shell shell = window.getShell();
        page.addPartListener(this);
        window.addPerspectiveListener(this);
        shell.addListener(SWT.Iconify, this);
        shell.addListener(SWT.Deactivate, this);
        tab.panel().addDisposeListener(event -> {
            page.removePartListener(this);
            window.removePerspectiveListener(this);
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
        } else if (tab.services().settings().isOn(Settings.PAUSE_WITHOUT_FOCUS)) {
            tab.session().ifPresent(GameSession::pause);
        } else {
            tab.session().ifPresent(GameSession::releaseButtons);
        }
    }

    @Override
    public void partHidden(IWorkbenchPartReference part) {
        if (part.getPart(false) == tab.editor()) {
            tab.activity().suspend();
        }
    }

    @Override
    public void partActivated(IWorkbenchPartReference part) {
        showStatusAgain();
    }

    @Override
    public void perspectiveActivated(IWorkbenchPage page, IPerspectiveDescriptor perspective) {
        showStatusAgain();
    }

    @Override
    public void perspectiveChanged(IWorkbenchPage page, IPerspectiveDescriptor perspective, String change) {
        showStatusAgain();
    }

    /** Later, since the workbench clears the status line as it goes on. */
    private void showStatusAgain() {
        tab.afterPaint(showStatus);
    }
}

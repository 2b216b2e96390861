package minesweeper.ui.learning.trainer;

import java.util.Optional;
import minesweeper.ui.board.editor.CleanEditor;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;

/** The trainer as the workbench knows it. It pauses when the player turns away, so that no time is counted. */
public final class TrainerEditor extends CleanEditor implements IPartListener2 {
    static final String ID = "minesweeper.editor.trainer";

    private Optional<TrainerTab> tab = Optional.empty();

    @Override
    @NonNullByDefault({})
    public void createPartControl(Composite parent) {
        TrainerTab made = new TrainerTab(parent, getSite());
        tab = Optional.of(made);
        Settings settings = Services.of(getSite()).settings();
        Shell shell = getSite().getShell();
        Listener away = event -> {
            if (event.type == SWT.Iconify || settings.isOn(Settings.PAUSE_WITHOUT_FOCUS)) {
                made.pause();
            }
        };
        IWorkbenchPage page = getSite().getPage();
        page.addPartListener(this);
        shell.addListener(SWT.Iconify, away);
        shell.addListener(SWT.Deactivate, away);
        made.board().addDisposeListener(event -> {
            tab = Optional.empty();
            page.removePartListener(this);
            if (!shell.isDisposed()) {
                shell.removeListener(SWT.Iconify, away);
                shell.removeListener(SWT.Deactivate, away);
            }
        });
    }

    Optional<TrainerTab> tab() {
        return tab;
    }

    @Override
    @NonNullByDefault({})
    public void partHidden(IWorkbenchPartReference part) {
        if (part.getPart(false) == this) {
            tab.ifPresent(TrainerTab::pause);
        }
    }

    @Override
    @NonNullByDefault({})
    public void partActivated(IWorkbenchPartReference part) {
        if (part.getPart(false) == this) {
            tab.ifPresent(TrainerTab::shown);
        }
    }

    @Override
    public void setFocus() {
        tab.ifPresent(made -> made.board().setFocus());
    }
}

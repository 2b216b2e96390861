package minesweeper.ui.board.launch;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.editor.TabInput;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.board.incoming.BoardFiles;
import minesweeper.ui.board.incoming.SkinFiles;
import minesweeper.ui.board.welcome.WelcomeStrip;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.PartInitException;

/** Looks after a window's tabs as a whole: none that was saved is missing, and there is always one. */
public final class PageKeeper implements IPartListener2 {
    /** Long enough for the first board to be painted. */
    private static final int SETTLE_MS = 250;

    private final IWorkbenchPage page;
    private final Shell shell;
    private final Services services;

    /** Takes charge of a window that has just opened. */
    public PageKeeper(IWorkbenchPage page) {
        this.page = page;
        shell = page.getWorkbenchWindow().getShell();
        services = Services.of(page);
        page.addPartListener(this);
        shell.getDisplay().timerExec(SETTLE_MS, this::settle);
        restoreMissingTabs();
    }

    /**
     * Carries out a launch, the first or a later one.
     *
     * @param request the command line's {@code key=value} entries
     */
    public void launch(List<String> request) {
        LaunchRequest wanted = new LaunchRequest(request);
        boolean firstStart = request.isEmpty()
                && page.getEditorReferences().length == 0
                && !services.levels().hasLast();
        wanted.applyTo(services.settings());
        wanted.skin()
                .ifPresent(file -> SkinFiles.add(
                        shell, file, id -> services.settings().store().setValue(Settings.SKIN, id)));
        wanted.newGame(services).ifPresent(content -> Boards.open(page, content));
        wanted.dailies(services).forEach(content -> Boards.open(page, content));
        BoardFiles.openBoards(page, wanted.boards(), () -> {
            if (wanted.files().isEmpty()) {
                ensureBoard();
            } else {
                BoardFiles.open(page, wanted.files(), this::ensureBoard);
            }
        });
        if (firstStart) {
            Boards.active(page).ifPresent(WelcomeStrip::offer);
        }
    }

    @Override
    @NonNullByDefault({})
    public void partClosed(IWorkbenchPartReference part) {
        if (part instanceof IEditorReference) {
            UiThread.later(shell, () -> {
                if (!page.getWorkbenchWindow().isClosing() && page.getEditorReferences().length == 0) {
                    ensureBoard();
                }
            });
        }
    }

    private void settle() {
        if (shell.isDisposed()) {
            return;
        }
        services.storage().prepare();
        services.savedTabs().removeLeftovers();
        // A hidden tab is otherwise only a label, which neither shows its state nor notices that it is closed.
        for (IEditorReference reference : page.getEditorReferences()) {
            reference.getEditor(true);
        }
    }

    /** Opens a board if there is no tab, and hands the focus to the active one. */
    private void ensureBoard() {
        if (page.getEditorReferences().length == 0) {
            Boards.open(page, GameFactory.of(page).newGame(services.levels().last()));
        } else if (page.getActiveEditor() != null) {
            page.activate(page.getActiveEditor());
        }
    }

    /** Opens the saved tabs that the layout has lost, after a crash or when it was damaged. */
    private void restoreMissingTabs() {
        Set<String> inLayout = Arrays.stream(page.getEditorReferences())
                .flatMap(reference -> input(reference).stream())
                .map(TabInput::id)
                .collect(Collectors.toSet());
        for (String id : services.savedTabs().openIds()) {
            if (!inLayout.contains(id)) {
                Boards.openSaved(page, id);
            }
        }
    }

    private static Optional<TabInput> input(IEditorReference reference) {
        try {
            return reference.getEditorInput() instanceof TabInput input ? Optional.of(input) : Optional.empty();
        } catch (PartInitException notOurs) {
            return Optional.empty();
        }
    }
}

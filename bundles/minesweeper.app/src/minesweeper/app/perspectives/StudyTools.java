package minesweeper.app.perspectives;

import java.util.List;
import minesweeper.ui.board.editor.SelfSavingEditor;
import minesweeper.ui.board.extensions.Commands;
import minesweeper.ui.services.jobs.UiThread;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.IWorkbenchWindow;

/** Puts the study tools away when one of them is closed, or when the player turns to a lesson or the trainer. */
@NonNullByDefault({})
public final class StudyTools implements IPartListener2 {
    private static final List<String> TOOLS = List.of(Views.HISTORY, Views.CHARTS, Views.COACH);

    private final IWorkbenchPage page;
    private IWorkbenchPart tab;

    private StudyTools(IWorkbenchPage page) {
        this.page = page;
        tab = page.getActiveEditor();
    }

    public static void watch(IWorkbenchPage page) {
        page.addPartListener(new StudyTools(page));
    }

    @Override
    public void partClosed(IWorkbenchPartReference part) {
        if (TOOLS.contains(part.getId())) {
            putAway();
        }
    }

    @Override
    public void partActivated(IWorkbenchPartReference part) {
        if (part instanceof IEditorReference && part.getPart(false) != tab) {
            tab = part.getPart(false);
            // The tools serve boards and positions, which are the tabs that save themselves.
            if (!(tab instanceof SelfSavingEditor<?>)) {
                putAway();
            }
        }
    }

    private boolean isOut() {
        return page.getPerspective() != null && page.getPerspective().getId().equals(StudyPerspective.ID);
    }

    private void putAway() {
        IWorkbenchWindow window = page.getWorkbenchWindow();
        if (isOut() && !window.isClosing() && !window.getWorkbench().isClosing()) {
            UiThread.later(window.getShell(), () -> {
                if (isOut()) {
                    Commands.run(page, "minesweeper.study");
                }
            });
        }
    }
}

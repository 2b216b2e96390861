package minesweeper.app.commands;

import java.util.Map;
import minesweeper.app.perspectives.PlayPerspective;
import minesweeper.app.perspectives.StudyPerspective;
import minesweeper.ui.services.handlers.WindowHandler;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PerspectiveAdapter;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.menus.UIElement;

/** Switches between the Play and Study perspectives. */
public final class StudyHandler extends WindowHandler implements IElementUpdater {
    private static final String COMMAND = "minesweeper.study";

    /** Keeps the command's check mark right, whoever changes the perspective. */
    public static void trackPerspective(IWorkbenchWindow window) {
        ICommandService commands = window.getService(ICommandService.class);
        commands.refreshElements(COMMAND, null);
        window.addPerspectiveListener(new PerspectiveAdapter() {
            @Override
            @NonNullByDefault({})
            public void perspectiveActivated(IWorkbenchPage page, IPerspectiveDescriptor perspective) {
                commands.refreshElements(COMMAND, null);
            }
        });
    }

    @Override
    protected void execute(IWorkbenchWindow window) {
        IWorkbenchPage page = window.getActivePage();
        IEditorPart board = page.getActiveEditor();
        String other = isStudying(window) ? PlayPerspective.ID : StudyPerspective.ID;
        page.setPerspective(window.getWorkbench().getPerspectiveRegistry().findPerspectiveWithId(other));
        if (board != null) {
            page.activate(board);
        }
    }

    @Override
    @NonNullByDefault({})
    public void updateElement(UIElement element, @SuppressWarnings("rawtypes") Map parameters) {
        IWorkbenchWindow window = element.getServiceLocator().getService(IWorkbenchWindow.class);
        element.setChecked(window != null && isStudying(window));
    }

    private static boolean isStudying(IWorkbenchWindow window) {
        IWorkbenchPage page = window.getActivePage();
        IPerspectiveDescriptor perspective = page == null ? null : page.getPerspective();
        return perspective != null && perspective.getId().equals(StudyPerspective.ID);
    }
}

package minesweeper.app.commands;

import java.util.List;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.ui.IWorkbenchWindow;

/** The window's tabs, in the order in which they are laid out. */
final class Parts {
    private Parts() {}

    static List<MPart> all(IWorkbenchWindow window) {
        return window
                .getService(EModelService.class)
                .findElements(window.getService(MWindow.class), null, MPart.class, null, EModelService.PRESENTATION)
                .stream()
                .filter(part -> part.isToBeRendered()
                        && (part.getCurSharedRef() == null
                                || part.getCurSharedRef().isToBeRendered()))
                .toList();
    }

    static List<MPart> boards(IWorkbenchWindow window) {
        return all(window).stream()
                .filter(part -> part.getTags().contains("Editor"))
                .toList();
    }

    /** Activates the part so many places after the active one, going round at the ends. */
    static void step(IWorkbenchWindow window, List<MPart> parts, int places) {
        EPartService service = window.getService(EPartService.class);
        if (!parts.isEmpty()) {
            service.activate(parts.get(Math.floorMod(parts.indexOf(service.getActivePart()) + places, parts.size())));
        }
    }

    /** The active part and its like: all boards, or else all views. */
    static List<MPart> likeActive(IWorkbenchWindow window) {
        List<MPart> boards = boards(window);
        boolean onBoard = boards.contains(window.getService(EPartService.class).getActivePart());
        return onBoard
                ? boards
                : all(window).stream().filter(part -> !boards.contains(part)).toList();
    }
}

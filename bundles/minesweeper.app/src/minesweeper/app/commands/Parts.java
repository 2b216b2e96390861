package minesweeper.app.commands;

import java.util.List;
import java.util.stream.Stream;
import minesweeper.app.layout.Arrangement;
import org.eclipse.e4.ui.model.application.ui.MElementContainer;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspectiveStack;
import org.eclipse.e4.ui.model.application.ui.advanced.MPlaceholder;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IWorkbenchWindow;

/** The window's tabs, in the order in which they are laid out. */
final class Parts {
    private Parts() {}

    static List<MPart> all(IWorkbenchWindow window) {
        return openIn(window.getService(MWindow.class)).toList();
    }

    /** Perspectives share their views, so only a view's place in the active one tells whether it is open. */
    @NonNullByDefault({})
    private static Stream<MPart> openIn(MUIElement element) {
        if (element == null || !element.isToBeRendered()) {
            return Stream.empty();
        }
        if (element instanceof MPlaceholder place) {
            return openIn(place.getRef());
        }
        if (element instanceof MPerspectiveStack perspectives) {
            return openIn(perspectives.getSelectedElement());
        }
        if (element instanceof MElementContainer<?> container) {
            return container.getChildren().stream().flatMap(Parts::openIn);
        }
        return element instanceof MPart part ? Stream.of(part) : Stream.empty();
    }

    static List<MPart> boards(IWorkbenchWindow window) {
        return all(window).stream()
                .filter(part -> part.getTags().contains(Arrangement.EDITOR_TAG))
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

package minesweeper.app.side;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.e4.ui.model.application.ui.MElementContainer;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspective;
import org.eclipse.e4.ui.model.application.ui.advanced.MPlaceholder;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IWorkbenchWindow;

/** Opens and closes views in the active perspective, and leaves the focus where it is. */
@NonNullByDefault({})
final class ViewPlaces {
    private final MWindow window;
    private final EModelService models;
    private final EPartService parts;

    ViewPlaces(IWorkbenchWindow window) {

        this.window = window.getService(MWindow.class);
        models = window.getService(EModelService.class);
        parts = window.getService(EPartService.class);
    }

    MPerspective perspective() {
        return models.getActivePerspective(window);
    }

    boolean isInstalled(String id) {
        return models.getPartDescriptor(id) != null;
    }

    boolean isOpen(String id) {
        return find(id).filter(MUIElement::isToBeRendered).isPresent();
    }

    boolean isInFront(String id) {
        return find(id).filter(place -> place.getParent().getSelectedElement() == place)
                .isPresent();
    }

    /** Tells whether no view at all is open in the stack of these. */
    boolean isSideEmpty(List<String> ids) {
        return stackOf(ids).filter(ViewPlaces::showsAny).isEmpty();
    }

    /** Gives each of the views that is closed a place beside the first that is open, wherever the player has put that. */
    void reserve(List<String> ids) {
        stackOf(ids).ifPresent(stack -> {
            for (String id : ids) {
                if (isInstalled(id) && !isOpen(id)) {
                    MPlaceholder place = find(id).orElseGet(() -> create(id));
                    if (place.getParent() != stack) {
                        stack.getChildren().add(place);
                    }
                }
            }
        });
    }

    /** A view that opens behind another is made only when its tab is clicked. */
    void open(String id, boolean inFront) {
        find(id).ifPresent(place -> {
            place.setToBeRendered(true);
            place.getParent().setToBeRendered(true);
            if (inFront) {
                place.getParent().setSelectedElement(place);
            }
        });
    }

    void close(String id) {
        find(id).ifPresent(place -> {
            MElementContainer<MUIElement> stack = place.getParent();
            parts.hidePart((MPart) place.getRef());
            // The workbench would do this only after the window has been painted with an empty side.
            if (!showsAny(stack)) {
                stack.setToBeRendered(false);
            }
        });
    }

    private static boolean showsAny(MElementContainer<MUIElement> stack) {
        return stack.getChildren().stream().anyMatch(MUIElement::isToBeRendered);
    }

    private MPlaceholder create(String id) {
        MPlaceholder place = parts.createSharedPart(id);
        place.setToBeRendered(false);
        place.setCloseable(true);
        return place;
    }

    private Optional<MElementContainer<MUIElement>> stackOf(List<String> ids) {
        return Stream.concat(ids.stream().filter(this::isOpen), ids.stream())
                .flatMap(id -> find(id).stream())
                .findFirst()
                .map(MUIElement::getParent);
    }

    private Optional<MPlaceholder> find(String id) {
        return models.findElements(perspective(), id, MPlaceholder.class).stream()
                .findFirst();
    }
}

package minesweeper.app.window;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import minesweeper.app.look.FlatTabs;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.SideValue;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainer;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MTrimBar;
import org.eclipse.e4.ui.model.application.ui.basic.MTrimmedWindow;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.model.application.ui.menu.MToolBar;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchWindow;

/** What is around the boards in a window. Each part can be put out of sight, and is no less open for that. */
@NonNullByDefault({})
final class WindowParts {
    /**
     * What is out of sight.
     *
     * @param bars the toolbar and the status line
     * @param tabs the tabs, and all boards but the active one
     */
    record Hidden(boolean views, boolean bars, boolean tabs) {
        static final Hidden NOTHING = new Hidden(false, false, false);
        static final Hidden ALL = new Hidden(true, true, true);

        Hidden and(Hidden more) {
            return new Hidden(views || more.views, bars || more.bars, tabs || more.tabs);
        }
    }

    /** What the line between two neighbours takes from each. */
    private static final int SASH = 3;

    private final IWorkbenchWindow window;
    private final MTrimmedWindow model;
    private final EModelService models;
    private final Menu menuBar;
    private Set<MUIElement> invisible = Set.of();
    private Hidden hidden = Hidden.NOTHING;

    WindowParts(IWorkbenchWindow window) {
        this.window = window;
        model = (MTrimmedWindow) window.getService(MWindow.class);
        models = window.getService(EModelService.class);
        menuBar = window.getShell().getMenuBar();
    }

    Hidden hidden() {
        return hidden;
    }

    void hide(Hidden what) {
        Set<MUIElement> wanted = new HashSet<>();
        MUIElement stack = stackOf(window.getActivePage().getActiveEditor());
        if (what.views()) {
            path(editorArea()).forEach(step -> wanted.addAll(neighbours(step)));
        }
        if (what.bars()) {
            wanted.addAll(bars());
        }
        if (what.tabs()) {
            path(stack).forEach(step -> wanted.addAll(neighbours(step)));
        }
        boolean changed = !what.equals(hidden) || !wanted.equals(invisible);
        invisible.stream().filter(element -> !wanted.contains(element)).forEach(element -> element.setVisible(true));
        wanted.forEach(element -> element.setVisible(false));
        invisible = wanted;
        hidden = what;
        for (MPartStack boards : models.findElements(editorArea(), null, MPartStack.class)) {
            if (boards.getWidget() instanceof CTabFolder folder) {
                FlatTabs.setHidden(folder, what.tabs());
            }
        }
        if (changed) {
            window.getShell().layout(true, true);
        }
    }

    /** Until the next {@link #hide}. */
    void showOtherBoards() {
        for (MUIElement element : models.findElements(editorArea(), null, MUIElement.class)) {
            if (invisible.contains(element)) {
                element.setVisible(true);
            }
        }
    }

    void showMenuBar(boolean shown) {
        Shell shell = window.getShell();
        if (shown != (shell.getMenuBar() != null)) {
            shell.setMenuBar(shown ? menuBar : null);
            shell.layout();
        }
    }

    /** Returns the size that a control in an editor would have, with views or bars out of sight. */
    Point sizeOf(Control control, IEditorPart editor, Hidden what) {
        MUIElement stack = stackOf(editor);
        Rectangle client = window.getShell().getClientArea();
        Point size = new Point(client.width, client.height);
        for (MTrimBar bar : what.bars() ? List.<MTrimBar>of() : bars()) {
            if (bar.getWidget() instanceof Control widget) {
                size.y -= widget.computeSize(client.width, SWT.DEFAULT).y;
            }
        }
        path(stack).forEach(step -> share(size, step));
        if (!what.views()) {
            path(editorArea()).forEach(step -> share(size, step));
        }
        Point outer = ((Control) stack.getWidget()).getSize();
        return new Point(size.x - outer.x + control.getSize().x, size.y - outer.y + control.getSize().y);
    }

    int widthBesideViews(IEditorPart editor) {
        return sizeOf((Control) stackOf(editor).getWidget(), editor, Hidden.NOTHING).x;
    }

    boolean isToolbarCutOff() {
        int width = window.getShell().getClientArea().width;
        return bars().stream()
                .flatMap(bar -> models.findElements(bar, null, MToolBar.class).stream())
                .anyMatch(tools -> tools.getWidget() instanceof Control control
                        && control.computeSize(SWT.DEFAULT, SWT.DEFAULT).x > width);
    }

    private List<MTrimBar> bars() {
        return model.getTrimBars().stream()
                .filter(bar -> bar.getSide() == SideValue.TOP || bar.getSide() == SideValue.BOTTOM)
                .toList();
    }

    private MUIElement editorArea() {
        return models.find(IPageLayout.ID_EDITOR_AREA, models.getActivePerspective(model));
    }

    private static MUIElement stackOf(IEditorPart editor) {
        return editor == null ? null : editor.getSite().getService(MPart.class).getParent();
    }

    /** Returns an element and those around it, as far as they share their room with neighbours. */
    private static Stream<MUIElement> path(MUIElement element) {
        return Stream.iterate(
                element,
                step -> step != null && (Object) step.getParent() instanceof MPartSashContainer,
                MUIElement::getParent);
    }

    private static List<MUIElement> neighbours(MUIElement element) {
        return element.getParent().getChildren().stream()
                .filter(other -> other != element && other.isToBeRendered())
                .toList();
    }

    private static void share(Point size, MUIElement element) {
        int others = neighbours(element).stream().mapToInt(WindowParts::weight).sum();
        double share = (double) weight(element) / (weight(element) + others);
        if (others > 0 && ((MPartSashContainer) (Object) element.getParent()).isHorizontal()) {
            size.x = (int) (size.x * share) - SASH;
        } else if (others > 0) {
            size.y = (int) (size.y * share) - SASH;
        }
    }

    /** Eclipse internal: a sash container keeps each child's share in this text, and takes 100 for none. */
    private static int weight(MUIElement element) {
        String weight = element.getContainerData();
        return weight != null && weight.matches("\\d{1,8}") ? Integer.parseInt(weight) : 100;
    }
}

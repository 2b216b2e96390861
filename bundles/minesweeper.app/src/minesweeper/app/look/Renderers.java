package minesweeper.app.look;

import org.eclipse.e4.ui.internal.workbench.swt.AbstractPartRenderer;
import org.eclipse.e4.ui.model.application.ui.MElementContainer;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.advanced.MArea;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.e4.ui.workbench.renderers.swt.SWTPartRenderer;
import org.eclipse.e4.ui.workbench.renderers.swt.StackRenderer;
import org.eclipse.e4.ui.workbench.renderers.swt.WorkbenchRendererFactory;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;

/** The workbench's renderers, but for the tabs and the frame around the boards. */
@NonNullByDefault({})
@SuppressWarnings("restriction") // The workbench's renderers
public final class Renderers extends WorkbenchRendererFactory {
    private AbstractPartRenderer stacks;
    private AbstractPartRenderer area;

    @Override
    public AbstractPartRenderer getRenderer(MUIElement element, Object parent) {
        if (element instanceof MPartStack) {
            if (stacks == null) {
                stacks = new FlatStacks();
                initRenderer(stacks);
            }
            return stacks;
        }
        if (element instanceof MArea) {
            if (area == null) {
                area = new BareArea();
                initRenderer(area);
            }
            return area;
        }
        return super.getRenderer(element, parent);
    }

    private static final class FlatStacks extends StackRenderer {
        @Override
        public Object createWidget(MUIElement stack, Object parent) {
            Object widget = super.createWidget(stack, parent);
            if (widget instanceof CTabFolder folder) {
                // Eclipse internal: the tag of the stack that has the focus.
                FlatTabs.install(folder, () -> stack.getTags().contains("active"));
            }
            return widget;
        }

        @Override
        protected void populateTabMenu(Menu menu, MPart part) {
            super.populateTabMenu(menu, part);
            TabMenu.fill(menu, part);
        }

        @Override
        protected void createTab(MElementContainer<MUIElement> stack, MUIElement tab) {
            // The game has one window.
            if (!tab.getTags().contains(IPresentationEngine.NO_DETACH)) {
                tab.getTags().add(IPresentationEngine.NO_DETACH);
            }
            super.createTab(stack, tab);
        }
    }

    /** The stock renderer puts an empty title bar over boards that are side by side. */
    private static final class BareArea extends SWTPartRenderer {
        @Override
        public Object createWidget(MUIElement element, Object parent) {
            var composite = new Composite((Composite) parent, SWT.NONE);
            composite.setLayout(new FillLayout());
            return composite;
        }
    }
}

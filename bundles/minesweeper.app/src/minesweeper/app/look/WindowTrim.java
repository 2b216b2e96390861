package minesweeper.app.look;

import org.eclipse.e4.ui.internal.workbench.swt.CSSRenderingUtils;
import org.eclipse.e4.ui.model.application.ui.basic.MTrimBar;
import org.eclipse.e4.ui.model.application.ui.basic.MTrimmedWindow;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchWindow;

/** The toolbar and status line. */
public final class WindowTrim {
    private WindowTrim() {}

    /** Before the window is drawn: leaves out the drag handles, and the context menus that hide and lock toolbars. */
    @SuppressWarnings("restriction") // CSSRenderingUtils
    public static void simplify(IWorkbenchWindow window) {
        var model = (MTrimmedWindow) window.getService(MWindow.class);
        model.getContext().set(CSSRenderingUtils.class, new CSSRenderingUtils() {
            @Override
            @NonNullByDefault({})
            public Control frameMeIfPossible(Control toolbar, String classId, boolean vertical, boolean draggable) {
                return toolbar;
            }
        });
        window.getShell().getDisplay().addFilter(SWT.MenuDetect, event -> {
            if (event.widget instanceof Control control && isIn(control, model)) {
                event.doit = false;
            }
        });
    }

    private static boolean isIn(Control control, MTrimmedWindow window) {
        for (MTrimBar bar : window.getTrimBars()) {
            if (bar.getWidget() == control) {
                return true;
            }
        }
        Composite parent = control.getParent();
        return parent != null && isIn(parent, window);
    }
}

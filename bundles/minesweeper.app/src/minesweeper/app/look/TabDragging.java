package minesweeper.app.look;

import minesweeper.ui.services.widgets.Screens;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** Mends the workbench's dragging of tabs. */
final class TabDragging {
    /** Eclipse internal: the mark of the window that shows where a tab would land. */
    private static final String DROP_MARKER = "ignore_as_drop_target";

    private TabDragging() {}

    static void install(Display display) {
        colourMarker(display);
        if (Screens.isWayland()) {
            startWherePressed(display);
        }
    }

    /** The workbench's marker is a faint dark green, unless a CSS theme says otherwise. */
    private static void colourMarker(Display display) {
        display.addFilter(SWT.Show, event -> {
            if (event.widget instanceof Shell marker && marker.getData(DROP_MARKER) != null) {
                marker.setBackground(FlatTabs.ACCENT);
                marker.setAlpha(230);
            }
        });
    }

    /** Under Wayland a drag is reported where the pointer has got to, which after a quick move is off the tab. */
    private static void startWherePressed(Display display) {
        Point pressed = new Point(0, 0);
        display.addFilter(SWT.MouseDown, event -> {
            pressed.x = event.x;
            pressed.y = event.y;
        });
        display.addFilter(SWT.DragDetect, event -> {
            if (event.widget instanceof CTabFolder) {
                event.x = pressed.x;
                event.y = pressed.y;
            }
        });
    }
}

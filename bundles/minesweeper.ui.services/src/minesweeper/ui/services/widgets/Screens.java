package minesweeper.ui.services.widgets;

import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Monitor;
import org.eclipse.swt.widgets.Shell;

/** How much of a screen a window can have, and where a dialog goes. */
public final class Screens {
    /** Wayland tells of no panel, and SWT leaves the title bar out of a window's size there. This allows for both. */
    private static final int UNTOLD_ON_WAYLAND = 90;

    /** What a dialog keeps between itself and the top and bottom of a screen that is not low. */
    private static final int MARGIN = 24;

    private static final int LOW_SCREEN = 600;

    private Screens() {}

    /** Eclipse internal: this property, which SWT sets when it makes the display. */
    public static boolean isWayland() {
        return "wayland".equals(System.getProperty("org.eclipse.swt.internal.gdk.backend"));
    }

    public static Rectangle room(Monitor monitor) {
        Rectangle room = monitor.getClientArea();
        room.height -= isWayland() ? UNTOLD_ON_WAYLAND : 0;
        return room;
    }

    public static boolean isLow(Monitor monitor) {
        return monitor.getClientArea().height < LOW_SCREEN;
    }

    /** JFace would put two thirds of a dialog above the middle, which takes a tall one to the screen's edge. */
    static Point centredOn(Shell parent, Point size) {
        Rectangle around = parent.getBounds();
        return new Point(around.x + (around.width - size.x) / 2, around.y + (around.height - size.y) / 2);
    }

    /** Shrinks and moves a dialog's bounds until they are on the screen of its parent. */
    static Rectangle constrained(Shell parent, Rectangle bounds) {
        Rectangle room = room(parent.getMonitor());
        int margin = isLow(parent.getMonitor()) ? 0 : MARGIN;
        int width = Math.min(bounds.width, room.width);
        int height = Math.min(bounds.height, room.height - 2 * margin);
        return new Rectangle(
                Math.max(room.x, Math.min(bounds.x, room.x + room.width - width)),
                Math.max(room.y + margin, Math.min(bounds.y, room.y + room.height - margin - height)),
                width,
                height);
    }
}

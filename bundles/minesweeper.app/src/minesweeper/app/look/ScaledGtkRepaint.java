package minesweeper.app.look;

import java.util.Optional;
import minesweeper.ui.services.jobs.UiThread;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;

/**
 * Repaints the window after a menu's command or a dialog, on a scaled GTK screen. There SWT's {@code update} takes the
 * screen's pixels for points, so without a compositor it leaves pieces of whatever has just closed.
 */
public final class ScaledGtkRepaint {
    private ScaledGtkRepaint() {}

    public static void clearFrom(Shell shell) {
        if (!Util.isGtk()) {
            return;
        }
        Listener closed = event -> {
            if (event.type == SWT.Selection ? event.widget instanceof MenuItem : isDialog(event.widget)) {
                UiThread.later(shell, () -> repaint(shell));
            }
        };
        shell.getDisplay().addFilter(SWT.Selection, closed);
        shell.getDisplay().addFilter(SWT.Dispose, closed);
    }

    private static boolean isDialog(Widget widget) {
        return widget instanceof Shell other && other.getParent() != null;
    }

    /** Eclipse internal: SWT's binding of GTK, since its own {@code redraw} leaves out the menu bar. */
    private static void repaint(Shell shell) {
        if (shell.getMonitor().getZoom() > 100) {
            shell.redraw(0, 0, shell.getSize().x, shell.getSize().y, true);
            Optional.ofNullable(shell.getMenuBar())
                    .ifPresent(bar -> SafeRunner.run(
                            () -> Class.forName("org.eclipse.swt.internal.gtk.GTK", true, Menu.class.getClassLoader())
                                    .getMethod("gtk_widget_queue_draw", long.class)
                                    .invoke(null, Menu.class.getField("handle").get(bar))));
        }
    }
}

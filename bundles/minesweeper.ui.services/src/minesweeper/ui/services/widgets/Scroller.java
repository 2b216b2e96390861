package minesweeper.ui.services.widgets;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import minesweeper.ui.services.jobs.UiThread;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Fits a dialog's contents into less room than they ask for: tables and wrapping texts shrink, and then all scrolls. */
final class Scroller {
    /** A table or text that gives way is still worth showing at this width and height. */
    private static final int LEAST = 96;

    private Scroller() {}

    /** Fills a cell of a grid with contents that scroll only if they must. */
    static Control around(Composite grid, Function<Composite, Control> contents) {
        ScrolledComposite scrolled = new ScrolledComposite(grid, SWT.H_SCROLL | SWT.V_SCROLL);
        GridDataFactory.fillDefaults()
                .span(((GridLayout) grid.getLayout()).numColumns, 1)
                .grab(true, true)
                .applyTo(scrolled);
        scrolled.setExpandHorizontal(true);
        scrolled.setExpandVertical(true);
        scrolled.setShowFocusedControl(true);
        Composite body = new Composite(scrolled, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(body);
        Control made = contents.apply(body);
        scrolled.setContent(body);
        follow(scrolled, () -> fit(scrolled, body));
        return made;
    }

    /** Keeps contents fitted as their room changes. */
    static void follow(ScrolledComposite scrolled, Runnable fit) {
        // A bar that hides until the pointer finds it would not tell that there is more.
        scrolled.setScrollbarsMode(SWT.NONE);
        scrolled.addListener(SWT.Resize, event -> fit.run());
        Control body = scrolled.getContent();
        Point settled = new Point(0, 0);
        // GTK gives a bar its room, or takes that back, only just before it paints.
        body.addListener(SWT.Paint, event -> {
            Rectangle room = scrolled.getClientArea();
            if (room.width != settled.x || room.height != settled.y) {
                settled.x = room.width;
                settled.y = room.height;
                UiThread.later(scrolled, () -> settle(scrolled));
            }
        });
    }

    private static void settle(ScrolledComposite scrolled) {
        // GTK goes on showing a bar that was hidden while it resized the window, until the size changes again.
        Point size = scrolled.getSize();
        if (!scrolled.getVerticalBar().getVisible() && scrolled.getClientArea().width < size.x) {
            scrolled.setSize(size.x, size.y + 1);
            scrolled.setSize(size);
        }
        scrolled.layout();
    }

    /** Has a control scroll only by as much as it cannot shrink. */
    static void fit(ScrolledComposite scrolled, Control contents) {

        Point room = scrolled.getSize();
        int width = shrunk(contents, SWT.DEFAULT).x;
        int height = shrunk(contents, Math.max(width, room.x)).y;
        if (height > room.y) {
            height = shrunk(
                            contents,
                            Math.max(width, room.x - scrolled.getVerticalBar().getSize().x))
                    .y;
        }
        scrolled.setMinSize(width, height);
        scrolled.layout(true, true);
    }

    /** Measures a control as if whatever grabs room asked for the least. */
    private static Point shrunk(Control contents, int width) {
        List<Runnable> restore = new ArrayList<>();
        shrink(contents, restore);
        Point size = contents.computeSize(width, SWT.DEFAULT, true);
        restore.forEach(Runnable::run);
        return size;
    }

    private static void shrink(Control control, List<Runnable> restore) {
        if (control.getLayoutData() instanceof GridData asked) {
            GridData least = GridDataFactory.copyData(asked);
            boolean wraps = (control.getStyle() & SWT.WRAP) != 0;
            if (asked.grabExcessHorizontalSpace && (asked.widthHint > LEAST || wraps)) {
                least.widthHint = Math.max(LEAST, asked.minimumWidth);
            }
            if (asked.grabExcessVerticalSpace) {
                least.heightHint = Math.min(asked.heightHint, LEAST);
            }
            control.setLayoutData(least);
            restore.add(() -> control.setLayoutData(asked));
        }
        if (control instanceof Composite parent) {
            for (Control child : parent.getChildren()) {
                shrink(child, restore);
            }
        }
    }
}

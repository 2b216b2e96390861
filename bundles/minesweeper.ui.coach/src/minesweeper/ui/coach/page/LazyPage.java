package minesweeper.ui.coach.page;

import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.storage.Storage;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;

/** A page with choices above its rows. It does its work only while it is in sight. */
public abstract class LazyPage extends Composite {
    protected final IWorkbenchPage page;
    protected final Composite choices;
    protected final Rows rows;
    protected final PageWork work;
    private boolean outdated = true;

    protected LazyPage(Composite parent, IWorkbenchPage page, int columns) {
        super(parent, SWT.NONE);
        this.page = page;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(this);
        choices = new Composite(this, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(columns)
                .extendedMargins(10, 10, 8, 4)
                .spacing(8, 4)
                .applyTo(choices);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(choices);
        rows = new Rows(this);
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(rows);
        work = new PageWork(rows, page);
        // Only a paint event tells that the page is in sight, whether a tab, a view or a perspective hid it.
        rows.body().addListener(SWT.Paint, event -> {
            if (outdated) {
                outdated = false;
                UiThread.later(this, this::refresh);
            }
        });
        Services.of(page).storage().listen(this, new Storage.Listener() {
            @Override
            public void gamesChanged() {
                outdate();
            }
        });
    }

    protected abstract void refresh();

    protected final void outdate() {
        outdated = true;
        rows.body().redraw();
    }
}

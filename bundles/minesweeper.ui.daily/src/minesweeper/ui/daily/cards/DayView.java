package minesweeper.ui.daily.cards;

import java.time.ZonedDateTime;
import minesweeper.session.today.Midnight;
import minesweeper.ui.records.StoreView;
import minesweeper.ui.services.jobs.UiTimer;
import minesweeper.ui.services.storage.Storage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchPage;

/** A view of games and progress that depends on the date. */
public abstract class DayView<P extends StoreView.Panel> extends StoreView<P> {
    private final Midnight midnight = new Midnight(ZonedDateTime::now);
    private final UiTimer timer = new UiTimer(Display.getCurrent(), this::lookAtTheDate);

    protected abstract P createColumn(Column column);

    @Override
    protected final P createPanel(Composite parent) {
        services().storage().listen(parent, new Storage.Listener() {
            @Override
            public void progressChanged() {
                markStale();
            }

            @Override
            public void progressStored() {
                markStale();
            }
        });
        timer.start(midnight.msToNextLook());
        parent.addListener(SWT.Dispose, event -> timer.cancel());
        parent.addListener(SWT.Traverse, event -> {
            IWorkbenchPage page = getSite().getPage();
            if (event.detail == SWT.TRAVERSE_ESCAPE && page.getActiveEditor() != null) {
                page.activate(page.getActiveEditor());
            }
        });
        return createColumn(new Column(parent));
    }

    private void lookAtTheDate() {
        if (midnight.hasPassed()) {
            markStale();
        }
        timer.start(midnight.msToNextLook());
    }
}

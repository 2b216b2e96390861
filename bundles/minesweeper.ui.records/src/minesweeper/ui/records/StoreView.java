package minesweeper.ui.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.UiThread;
import minesweeper.ui.services.storage.Storage;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.viewers.StructuredViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.contexts.IContextActivation;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.part.ViewPart;

/** A view of the stored games. It reads them again whenever they may have changed, but only while it is in sight. */
public abstract class StoreView<P extends StoreView.Panel> extends ViewPart {
    /** A view's controls. */
    public interface Panel {
        void refresh();

        void setFocus();
    }

    private Optional<P> panel = Optional.empty();
    private Optional<Composite> area = Optional.empty();
    private boolean prepared;
    private boolean stale = true;

    protected abstract P createPanel(Composite parent);

    protected final Services services() {
        return Services.of(getSite());
    }

    /** Makes the controls if that was put off. */
    protected P panel() {
        if (panel.isEmpty()) {
            Composite parent = area.orElseThrow();
            panel = Optional.of(createPanel(parent));
            for (Control child : parent.getChildren()) {
                if (child instanceof Table table && table.getHorizontalBar() == null) {
                    parent.addListener(SWT.Resize, event -> UiThread.later(table, () -> takeBackOverhang(table)));
                }
            }
            parent.layout(true, true);
        }
        return panel.orElseThrow();
    }

    @Override
    @NonNullByDefault({})
    public void createPartControl(Composite parent) {
        area = Optional.of(parent);
        // At a start the board comes first, and there are no games to show until the database is open.
        if (services().storage().isPrepared()) {
            panel();
        }
        IWorkbenchPage page = getSite().getPage();
        Storage.Listener changed = new Storage.Listener() {
            @Override
            public void gamesChanged() {
                markStale();
            }
        };
        IPartListener2 shown = new IPartListener2() {
            @Override
            public void partVisible(IWorkbenchPartReference reference) {
                if (reference.getPart(false) == StoreView.this) {
                    refreshIfSeen();
                }
            }
        };
        // The command line may have imported games while another window was in front.
        Listener cameBack = event -> changed.gamesChanged();
        Shell shell = getSite().getShell();
        services().storage().listen(parent, changed);
        page.addPartListener(shown);
        shell.addListener(SWT.Activate, cameBack);
        parent.addListener(SWT.Dispose, event -> {
            page.removePartListener(shown);
            shell.removeListener(SWT.Activate, cameBack);
        });
        services().storage().whenPrepared(parent, () -> {
            prepared = true;
            panel();
            refreshIfSeen();
        });
    }

    /** When a view moves to a narrower place, GTK keeps a table that cannot scroll sideways as wide as its columns. */
    private static void takeBackOverhang(Table table) {
        Point size = table.getSize();
        int overhang = table.getClientArea().width - size.x;
        if (overhang > 0) {
            TableColumn last = table.getColumn(table.getColumnCount() - 1);
            last.setWidth(Math.max(1, last.getWidth() - overhang));
            // Only a change of size makes SWT measure it again.
            table.setSize(size.x + 1, size.y);
            table.setSize(size);
        }
    }

    protected final void markStale() {
        stale = true;
        refreshIfSeen();
    }

    private void refreshIfSeen() {
        if (prepared && stale && getSite().getPage().isPartVisible(this)) {
            stale = false;
            panel().refresh();
        }
    }

    /** Gives a viewer of games its context menu, and lets a double click or Enter watch the selected one. */
    protected void offerCommands(StructuredViewer viewer) {
        MenuManager menu = new MenuManager();
        viewer.getControl().setMenu(menu.createContextMenu(viewer.getControl()));
        getSite().registerContextMenu("minesweeper.popup.games", menu, viewer);
        getSite().setSelectionProvider(viewer);
        // Only while the list has the focus, since Delete also edits the text fields beside it.
        IContextService contexts = getSite().getService(IContextService.class);
        List<IContextActivation> activations = new ArrayList<>();
        viewer.getControl()
                .addListener(
                        SWT.FocusIn, event -> activations.add(contexts.activateContext("minesweeper.context.games")));
        viewer.getControl().addListener(SWT.FocusOut, event -> {
            activations.forEach(contexts::deactivateContext);
            activations.clear();
        });
        viewer.getControl().addListener(SWT.DefaultSelection, event -> {
            if (this instanceof GameList list) {
                list.selectedGames().stream()
                        .findFirst()
                        .ifPresent(id -> StoredGames.watch(getSite().getPage(), id));
            }
        });
    }

    @Override
    public void setFocus() {
        panel().setFocus();
    }
}

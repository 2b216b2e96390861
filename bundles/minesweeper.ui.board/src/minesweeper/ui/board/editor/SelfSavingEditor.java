package minesweeper.ui.board.editor;

import java.util.Optional;
import minesweeper.engine.text.Texts;
import minesweeper.session.tabs.TabContent;
import minesweeper.session.tabs.TabSnapshots;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.storage.SavedTabs;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.ui.IWorkbenchWindow;

/** An editor for a {@link TabInput}. It saves itself as it changes. */
public abstract class SelfSavingEditor extends CleanEditor {
    private static final Texts TEXTS = Texts.of(SelfSavingEditor.class);

    /** Fills a new tab, or one whose file could not be read. */
    protected abstract void create(Composite parent, String id, Optional<TabContent> content);

    protected abstract void restore(Composite parent, String id, TabSnapshots.Restored saved);

    /** Returns the width below which the views beside this tab should give way to it. */
    public int wantedWidth() {
        return 0;
    }

    /** Tells whether tabs are closing because the program ends, and not because the player is done with them. */
    protected final boolean isExiting() {
        IWorkbenchWindow window = getSite().getWorkbenchWindow();
        return window.isClosing() || window.getWorkbench().isClosing();
    }

    @Override
    @NonNullByDefault({})
    public final void createPartControl(Composite parent) {
        TabInput input = (TabInput) getEditorInput();
        Optional<TabContent> given = input.takeContent();
        SavedTabs savedTabs = Services.of(getSite()).savedTabs();
        if (given.isPresent()) {
            create(parent, input.id(), given);
        } else if (savedTabs.loadsQuickly(input.id())) {
            fill(parent, input.id(), savedTabs.load(input.id()));
        } else {
            loadInJob(parent, input.id());
        }
    }

    private void fill(Composite parent, String id, Optional<TabSnapshots.Restored> saved) {
        saved.ifPresentOrElse(restored -> restore(parent, id, restored), () -> create(parent, id, Optional.empty()));
    }

    private void loadInJob(Composite parent, String id) {
        Services services = Services.of(getSite());
        CLabel waiting = new CLabel(parent, SWT.CENTER);
        waiting.setText(TEXTS.get("openingGame"));
        Listener abandoned = event -> {
            if (!isExiting()) {
                services.savedTabs().shelve(id);
            }
        };
        parent.addListener(SWT.Dispose, abandoned);
        services.jobs().run(parent, () -> services.savedTabs().load(id), saved -> {
            parent.removeListener(SWT.Dispose, abandoned);
            waiting.dispose();
            fill(parent, id, saved);
            parent.layout();
            firePropertyChange(PROP_INPUT);
            if (getSite().getPage().getActivePart() == this) {
                setFocus();
            }
        });
    }
}

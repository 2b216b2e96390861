package minesweeper.ui.board.editor;

import java.util.Optional;
import java.util.function.Function;
import minesweeper.engine.text.Texts;
import minesweeper.session.tabs.TabContent;
import minesweeper.session.tabs.TabReader;
import minesweeper.session.tabs.TabSnapshots;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.storage.SavedTabs;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.ui.IWorkbenchWindow;

/** An editor for a kind of saved tab. The extension point {@code tabKinds} says which kinds it opens. */
public abstract class SelfSavingEditor<T extends TabContent> extends CleanEditor {
    private static final Texts TEXTS = Texts.of(SelfSavingEditor.class);

    private final Class<T> type;
    private final Function<TabReader, T> reader;

    /** The reader runs in a job if the tab's file is large. */
    protected SelfSavingEditor(Class<T> type, Function<TabReader, T> reader) {
        this.type = type;
        this.reader = reader;
    }

    /** Returns what to show in place of a tab that could not be read. */
    protected abstract T blank();

    /** Fills a new tab, which is to save itself under the id. */
    protected abstract void create(Composite parent, String id, T content);

    /** Fills a tab that was saved. */
    protected abstract void restore(Composite parent, String id, TabSnapshots.Restored<T> saved);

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
            create(parent, input.id(), type.cast(given.get()));
        } else if (savedTabs.loadsQuickly(input.id())) {
            fill(parent, input.id(), savedTabs.load(input.id(), reader));
        } else {
            loadInJob(parent, input.id());
        }
    }

    private void fill(Composite parent, String id, Optional<TabSnapshots.Restored<T>> saved) {
        if (saved.isPresent()) {
            restore(parent, id, saved.get());
        } else {
            // Under a new id, so that a file that is unreadable only for now is neither overwritten nor deleted.
            TabInput substitute = new TabInput(TabInput.newId());
            setInput(substitute);
            create(parent, substitute.id(), blank());
        }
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
        services.jobs().run(parent, () -> services.savedTabs().load(id, reader), saved -> {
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

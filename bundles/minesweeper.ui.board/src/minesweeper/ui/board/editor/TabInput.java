package minesweeper.ui.board.editor;

import java.util.Optional;
import minesweeper.engine.text.Texts;
import minesweeper.session.tabs.TabContent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.IMemento;

/** Names a tab. The window's layout holds only the id, under which the tab saves itself. */
public final class TabInput extends RestorableInput {
    private static final Texts TEXTS = Texts.of(TabInput.class);

    static final String ID_KEY = "tab";

    private final String id;
    private @Nullable TabContent content;

    /** Makes the input of a saved tab. */
    public TabInput(String id) {
        this.id = id;
    }

    /** Makes the input of a new tab. */
    TabInput(TabContent content) {
        id = newId();
        this.content = content;
    }

    /** Returns a unique id. Ids sort by age, which orders the tabs when the layout is lost. */
    static String newId() {
        return Long.toString(System.currentTimeMillis(), 36) + "-" + Long.toHexString(System.nanoTime());
    }

    public String id() {
        return id;
    }

    /** Hands over what a new tab starts with, and forgets it, since the workbench's history keeps inputs for long. */
    Optional<TabContent> takeContent() {
        TabContent first = content;
        content = null;
        return first == null ? Optional.empty() : Optional.of(first);
    }

    @Override
    public String getName() {
        return TEXTS.get("gameTitle");
    }

    @Override
    public String getFactoryId() {
        return TabInputFactory.ID;
    }

    @Override
    @NonNullByDefault({})
    public void saveState(IMemento memento) {
        memento.putString(ID_KEY, id);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TabInput input && id.equals(input.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }
}

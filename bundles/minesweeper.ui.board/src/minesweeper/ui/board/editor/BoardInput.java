package minesweeper.ui.board.editor;

import java.util.Optional;
import minesweeper.ui.board.text.Messages;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.IMemento;

/** Names a tab. The workbench persists only the id; the game is saved under it as it is played. */
public final class BoardInput extends TabInput {
    static final String ID_KEY = "tab";

    private final String id;
    private @Nullable Content content;

    /** Makes the input of a new tab or, without content, of a saved one. */
    public BoardInput(String id, @Nullable Content content) {
        this.id = id;
        this.content = content;
    }

    /** Returns a unique id. Ids sort by age, which orders the tabs when the layout is lost. */
    public static String newId() {
        return Long.toString(System.currentTimeMillis(), 36) + "-" + Long.toHexString(System.nanoTime());
    }

    public String id() {
        return id;
    }

    /** Hands over what a new tab starts with, once: the workbench's history keeps inputs for long. */
    Optional<Content> takeContent() {
        Content first = content;
        content = null;
        return first == null ? Optional.empty() : Optional.of(first);
    }

    @Override
    public String getName() {
        return Messages.gameTitle;
    }

    @Override
    public String getFactoryId() {
        return BoardInputFactory.ID;
    }

    @Override
    @NonNullByDefault({})
    public void saveState(IMemento memento) {
        memento.putString(ID_KEY, id);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BoardInput input && id.equals(input.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }
}

package minesweeper.ui.board.editor;

import java.util.Objects;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;

/** Restores a tab's input from the saved layout. */
public final class TabInputFactory implements IElementFactory {
    static final String ID = "minesweeper.editor.boardInput";

    @Override
    @NonNullByDefault({})
    public IAdaptable createElement(IMemento memento) {
        return new TabInput(Objects.requireNonNullElseGet(memento.getString(TabInput.ID_KEY), TabInput::newId));
    }
}

package minesweeper.ui.learning.exercise;

import minesweeper.ui.board.editor.RestorableInput;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;

/** The input of a tab of which there is only one, and which saves no state of its own. It is its own factory. */
@NonNullByDefault({})
public abstract class SingleTabInput extends RestorableInput implements IElementFactory {
    private final String factoryId;
    private final String name;

    protected SingleTabInput(String factoryId, String name) {
        this.factoryId = factoryId;
        this.name = name;
    }

    @Override
    public final IAdaptable createElement(IMemento memento) {
        return this;
    }

    @Override
    public final String getName() {
        return name;
    }

    @Override
    public final String getFactoryId() {
        return factoryId;
    }

    @Override
    public final void saveState(IMemento memento) {}

    @Override
    public final boolean equals(Object other) {
        return other instanceof SingleTabInput input && factoryId.equals(input.factoryId);
    }

    @Override
    public final int hashCode() {
        return factoryId.hashCode();
    }
}

package minesweeper.ui.analysis.learn;

import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.PlatformObject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableElement;

/** Names the trainer's tab, and restores it. There is only one, and all that it knows is in the preferences. */
@NonNullByDefault({})
public final class TrainerInput extends PlatformObject implements IEditorInput, IPersistableElement, IElementFactory {
    private static final String FACTORY = "minesweeper.editor.trainerInput";

    @Override
    public IAdaptable createElement(IMemento memento) {
        return this;
    }

    @Override
    public boolean exists() {
        return true;
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
        return null;
    }

    @Override
    public String getName() {
        return Messages.trainer;
    }

    @Override
    public String getToolTipText() {
        return getName();
    }

    @Override
    public IPersistableElement getPersistable() {
        return this;
    }

    @Override
    public String getFactoryId() {
        return FACTORY;
    }

    @Override
    public void saveState(IMemento memento) {}

    @Override
    public boolean equals(Object other) {
        return other instanceof TrainerInput;
    }

    @Override
    public int hashCode() {
        return FACTORY.hashCode();
    }
}

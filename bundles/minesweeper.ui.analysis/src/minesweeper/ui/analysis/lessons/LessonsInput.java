package minesweeper.ui.analysis.lessons;

import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.PlatformObject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableElement;

/** Names the one tab of the lessons. It has nothing to save: the tab comes back at the first lesson not yet done. */
public final class LessonsInput extends PlatformObject implements IEditorInput, IPersistableElement, IElementFactory {
    @Override
    @NonNullByDefault({})
    public IAdaptable createElement(IMemento memento) {
        return this;
    }

    @Override
    public boolean exists() {
        return true;
    }

    @Override
    public @Nullable ImageDescriptor getImageDescriptor() {
        return null;
    }

    @Override
    public String getName() {
        return Messages.lessons;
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
        return "minesweeper.editor.lessonsInput";
    }

    @Override
    public void saveState(@Nullable IMemento memento) {}

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LessonsInput;
    }

    @Override
    public int hashCode() {
        return getFactoryId().hashCode();
    }
}

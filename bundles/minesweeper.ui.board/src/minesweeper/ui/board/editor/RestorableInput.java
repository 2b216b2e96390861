package minesweeper.ui.board.editor;

import org.eclipse.core.runtime.PlatformObject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPersistableElement;

/** The input of a tab that comes back after a restart. It stands for no file. */
@NonNullByDefault({})
public abstract class RestorableInput extends PlatformObject implements IEditorInput, IPersistableElement {
    @Override
    public final boolean exists() {
        return true;
    }

    @Override
    public final ImageDescriptor getImageDescriptor() {
        return null;
    }

    @Override
    public final String getToolTipText() {
        return getName();
    }

    @Override
    public final IPersistableElement getPersistable() {
        return this;
    }
}

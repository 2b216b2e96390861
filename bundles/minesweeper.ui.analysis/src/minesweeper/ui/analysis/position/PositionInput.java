package minesweeper.ui.analysis.position;

import minesweeper.engine.Position;
import minesweeper.formats.GameFile;
import minesweeper.formats.GameFiles;
import minesweeper.ui.analysis.Messages;
import org.eclipse.core.runtime.PlatformObject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableElement;

/** A position as it has been edited so far. It is saved with the window's layout, and no two are equal. */
final class PositionInput extends PlatformObject implements IEditorInput, IPersistableElement {
    static final String NAME_KEY = "name";
    static final String TEXT_KEY = "text";

    private final String name;
    private Position position;

    /** The name is a file's, or empty. */
    PositionInput(String name, Position position) {
        this.name = name;
        this.position = position;
    }

    Position position() {
        return position;
    }

    void setPosition(Position edited) {
        position = edited;
    }

    String text() {
        return GameFiles.toText(new GameFile.Puzzle(position));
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
        return name.isEmpty() ? Messages.position : name;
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
        return PositionInputFactory.ID;
    }

    @Override
    @NonNullByDefault({})
    public void saveState(IMemento memento) {
        memento.putString(NAME_KEY, name);
        memento.putString(TEXT_KEY, text());
    }
}

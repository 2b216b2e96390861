package minesweeper.ui.analysis.position;

import minesweeper.engine.Position;
import minesweeper.formats.GameFile;
import minesweeper.formats.GameFiles;
import minesweeper.ui.analysis.Messages;
import minesweeper.ui.board.editor.TabInput;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IMemento;

/** A position as it has been edited so far. It is saved with the window's layout, and no two are equal. */
final class PositionInput extends TabInput {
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
    public String getName() {
        return name.isEmpty() ? Messages.position : name;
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

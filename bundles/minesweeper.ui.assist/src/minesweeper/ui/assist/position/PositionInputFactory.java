package minesweeper.ui.assist.position;

import java.util.Objects;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;
import minesweeper.session.tabs.TabContent;
import minesweeper.ui.board.editor.TabInput;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;

/** Restores a position from a layout of the first release, which kept the position itself there. */
public final class PositionInputFactory implements IElementFactory {
    @Override
    @NonNullByDefault({})
    public IAdaptable createElement(IMemento memento) {
        String name = Objects.requireNonNullElse(memento.getString("name"), "");
        Position position = Position.covered(BoardSize.BEGINNER);
        try {
            if (GameFiles.parseText(Objects.requireNonNullElse(memento.getString("text"), ""))
                    instanceof GameFile.Puzzle puzzle) {
                position = puzzle.position();
            }
        } catch (FormatException e) {
            ILog.of(PositionInputFactory.class).warn("Cannot read the position " + name, e);
        }
        return new TabInput(new TabContent.Studying(position, name));
    }
}

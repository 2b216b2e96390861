package minesweeper.ui.analysis.position;

import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.GameFiles;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;

/** Makes a position tab's input from text, such as that in the saved layout. */
public final class PositionInputFactory implements IElementFactory {
    static final String ID = "minesweeper.editor.positionInput";

    @Override
    @NonNullByDefault({})
    public IAdaptable createElement(IMemento memento) {
        return parse(memento.getString(PositionInput.NAME_KEY), memento.getString(PositionInput.TEXT_KEY));
    }

    /** Without a position in the text, the input is a covered Beginner board. */
    static PositionInput parse(@Nullable String name, @Nullable String text) {
        Position position = Position.covered(BoardSize.BEGINNER);
        try {
            if (text != null && GameFiles.parseText(text) instanceof GameFile.Puzzle puzzle) {
                position = puzzle.position();
            }
        } catch (FormatException e) {
            ILog.of(PositionInputFactory.class).warn("Cannot read the position " + name, e);
        }
        return new PositionInput(name == null ? "" : name, position);
    }
}

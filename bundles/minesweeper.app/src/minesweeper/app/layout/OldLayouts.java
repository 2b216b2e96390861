package minesweeper.app.layout;

import java.io.StringReader;
import java.util.List;
import java.util.Objects;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;
import minesweeper.session.tabs.position.Studying;
import minesweeper.ui.board.editor.TabInput;
import minesweeper.ui.services.storage.SavedTabs;
import org.eclipse.core.runtime.ILog;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.WorkbenchException;
import org.eclipse.ui.XMLMemento;

/**
 * Converts the layouts of 1.0.0 and 1.1.0 as they are opened. Only those of 1.0.0 need it: icons that have moved to
 * other bundles are looked up at every start anyway.
 */
final class OldLayouts {

    // Eclipse internal: the keys of an editor's memento.
    private static final String POSITION_FACTORY = "minesweeper.editor.positionInput";
    private static final String MEMENTO = "memento";
    private static final String INPUT = "input";
    private static final String FACTORY = "factoryID";

    private OldLayouts() {}

    static void convert(MWindow saved, SavedTabs tabs) {
        List<MPart> parts = Arrangement.all(saved, MPart.class);
        for (int i = 0; i < parts.size(); i++) {
            MPart part = parts.get(i);
            if (part.getPersistedState().getOrDefault(MEMENTO, "").contains(POSITION_FACTORY)) {
                // The same id each time, so that a kill before the new layout is written doubles no tab.
                movePositionToTab(part, "0-" + i, tabs);
            }
        }
    }

    /** 1.0.0 kept a position in the layout itself, and not in a saved tab. */
    private static void movePositionToTab(MPart part, String id, SavedTabs tabs) {
        try {
            XMLMemento editor = XMLMemento.createReadRoot(
                    new StringReader(part.getPersistedState().get(MEMENTO)));
            IMemento input = editor.getChild(INPUT);
            if (!POSITION_FACTORY.equals(input.getString(FACTORY))) {
                return;
            }
            if (!tabs.openIds().contains(id)) {
                String name = Objects.requireNonNullElse(input.getString("name"), "");
                tabs.add(id, new Studying(position(Objects.requireNonNullElse(input.getString("text"), "")), name));
            }
            TabInput tab = new TabInput(id);
            input.putString(FACTORY, tab.getFactoryId());
            tab.saveState(input);
            part.getPersistedState().put(MEMENTO, editor.toString());
        } catch (WorkbenchException e) {
            ILog.of(OldLayouts.class).warn("Cannot read the tab " + part.getLabel(), e);
        }
    }

    private static Position position(String text) {
        try {
            if (GameFiles.parseText(text) instanceof GameFile.Puzzle puzzle) {
                return puzzle.position();
            }
        } catch (FormatException e) {
            ILog.of(OldLayouts.class).warn("Cannot read the position " + text, e);
        }
        return Position.covered(BoardSize.BEGINNER);
    }
}

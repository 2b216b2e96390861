package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import minesweeper.engine.BoardSize;
import minesweeper.session.tabs.TabContent;
import minesweeper.session.tabs.TabSnapshots;
import minesweeper.session.tabs.TabView;
import minesweeper.store.tabs.TabStore;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.editor.TabInput;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.services.storage.Autosave;
import minesweeper.ui.services.storage.SavedTabs;
import org.eclipse.ui.IEditorPart;
import org.junit.jupiter.api.Test;

/** A tab's file outlasts a fault of the disk. */
public class TabFaultsTest {
    private static final String EDITOR = "minesweeper.editor.board";

    private static TabContent game(BoardSize size) {
        return GameFactory.of(Workbench.page())
                .newGame(Workbench.services().levels().choiceOf(size));
    }

    @Test
    void aTabThatWasUnreadableForAWhileIsNeitherOverwrittenNorClosedWithItsSubstitute() throws Exception {
        SavedTabs tabs = Workbench.services().savedTabs();
        new TabStore(dataFolder())
                .save(TabSnapshots.take("locked", 0, game(new BoardSize(7, 5, 3)), TabView.USUAL, true));
        Path file = dataFolder().resolve("tabs/locked.tab");
        Path away = Files.move(file, file.resolveSibling("away"));
        // Nobody can read a folder as a file, whatever their rights.
        Files.createDirectory(file);
        Workbench.page().openEditor(new TabInput("locked"), EDITOR);
        assertFalse(tabs.hasUnwritten());
        Files.delete(file);
        Files.move(away, file);

        assertNotEquals(new BoardSize(7, 5, 3), closeActive());
        assertFalse(tabs.hasUnwritten());
        Workbench.services().notices().dismiss();
        Boards.openSaved(Workbench.page(), "locked");
        assertEquals(new BoardSize(7, 5, 3), closeActive());
    }

    @Test
    void aTabIsUnwrittenForAsLongAsItsLastWriteHasFailed() throws Exception {
        SavedTabs tabs = Workbench.services().savedTabs();
        Path obstacle = Files.createDirectories(dataFolder().resolve("tabs/blocked.tab"));
        Autosave autosave = new Autosave(tabs, "blocked", () -> game(BoardSize.BEGINNER), () -> TabView.USUAL);
        autosave.now();
        assertTrue(tabs.hasUnwritten());
        Files.delete(obstacle);
        autosave.close(false);
        assertFalse(tabs.hasUnwritten());
        Workbench.settle();
        Workbench.services().notices().dismiss();
    }

    private static Path dataFolder() {
        return Workbench.services().settings().dataFolder();
    }

    /** Returns the size of its board. */
    private static BoardSize closeActive() {
        IEditorPart editor = Workbench.page().getActiveEditor();
        BoardSize size =
                Boards.active(Workbench.page()).orElseThrow().activity().game().size();
        Workbench.page().closeEditor(editor, false);
        Workbench.settle();
        return size;
    }
}

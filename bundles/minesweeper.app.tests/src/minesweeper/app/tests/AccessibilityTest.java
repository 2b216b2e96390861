package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import minesweeper.session.GameSession;
import minesweeper.ui.board.tab.BoardTab;
import org.eclipse.swt.accessibility.Accessible;
import org.eclipse.swt.accessibility.AccessibleEvent;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.accessibility.AccessibleTableEvent;
import org.eclipse.swt.accessibility.AccessibleTableListener;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Asks the canvas what SWT asks it on behalf of a screen reader. */
class AccessibilityTest {
    private BoardTab tab;
    private GameSession session;

    @BeforeEach
    void openABoard() {
        tab = Tabs.open("*..", "..*");
        session = tab.session().orElseThrow();
    }

    @AfterEach
    void closeTheTab() {
        Tabs.close(tab);
    }

    @Test
    void theGridSpeaksTheCursorsCellAndEachMovesOutcome() throws Exception {
        tab.cursor().moveBy(1, 0);
        assertEquals("Row 1, column 2: covered.", name(grid()));
        session.open(1);
        assertEquals("Row 1, column 2: 2. Cells opened: 1.", name(grid()));
        tab.cursor().moveBy(1, 1);
        session.mark(5);
        assertEquals("Row 2, column 3: flag. Mines left: 1.", name(grid()));
        tab.cursor().moveBy(-2, -1);
        session.open(0);
        assertEquals("Row 1, column 1: exploded mine. You lost", name(grid()));
    }

    @Test
    void aHiddenMineSoundsLikeAnyCoveredCellUntilTheGameIsLost() throws Exception {
        session.open(1);
        assertEquals(List.of("covered", "2", "covered", "covered", "covered", "covered"), cells());
        session.open(0);
        assertEquals(List.of("exploded mine", "2", "covered", "covered", "covered", "mine"), cells());
    }

    @Test
    void aPausedGameIsHiddenFromAScreenReaderToo() throws Exception {
        session.open(1);
        session.pause();
        assertEquals(Collections.nCopies(6, "covered"), cells());
    }

    private Accessible grid() {
        return tab.panel().cells().getAccessible();
    }

    private List<String> cells() throws ReflectiveOperationException {
        var table = (AccessibleTableListener) ((List<?>) Tabs.hiddenField(grid(), "accessibleTableListeners")).get(0);
        var event = new AccessibleTableEvent(grid());
        table.getRowCount(event);
        int rows = event.count;
        table.getColumnCount(event);
        int columns = event.count;
        List<String> states = new ArrayList<>();
        for (event.row = 0; event.row < rows; event.row++) {
            for (event.column = 0; event.column < columns; event.column++) {
                table.getCell(event);
                states.add(name(event.accessible).replaceAll(".*: |\\.", ""));
            }
        }
        return states;
    }

    private static String name(Accessible accessible) throws ReflectiveOperationException {
        var event = new AccessibleEvent(accessible);
        for (Object listener : (List<?>) Tabs.hiddenField(accessible, "accessibleListeners")) {
            ((AccessibleListener) listener).getName(event);
        }
        return event.result;
    }
}

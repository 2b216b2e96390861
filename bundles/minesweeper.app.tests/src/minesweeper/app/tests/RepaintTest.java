package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import minesweeper.session.GameSession;
import minesweeper.ui.board.tab.BoardTab;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RepaintTest {
    private final List<Rectangle> painted = new ArrayList<>();
    private BoardTab tab;

    @AfterEach
    void closeTheTab() {
        Tabs.close(tab);
    }

    @Test
    void aMovePaintsOnlyTheCellThatChanged() throws Exception {
        watch(Tabs.open("*....*", ".*..*.", "..**..", "*....*"));
        GameSession session = tab.session().orElseThrow();
        paintedBy(() -> session.open(1));

        assertEquals(Set.of(new Rectangle(2, 1, 1, 1)), paintedBy(() -> session.open(8)));
        assertEquals(Set.of(new Rectangle(5, 3, 1, 1)), paintedBy(() -> session.mark(23)));
    }

    @Test
    void openingAMillionCellsPaintsOnlyThoseInSight() throws Exception {
        String[] rows = Collections.nCopies(1000, ".".repeat(1000)).toArray(String[]::new);
        rows[999] = ".".repeat(997) + "*.*";
        watch(Tabs.open(rows));
        var view = tab.panel().cells().viewport();

        Set<Rectangle> areas = paintedBy(() -> tab.session().orElseThrow().open(0));
        assertTrue(view.columns() * view.rows() < 10_000, view.toString());
        assertEquals(Set.of(new Rectangle(0, 0, view.columns(), view.rows())), areas);
    }

    private void watch(BoardTab opened) throws Exception {
        tab = opened;
        tab.panel().cells().addLayer((gc, cells) -> painted.add(cells));
        paintedBy(tab.panel().cells()::redraw);
    }

    /** Returns the columns and rows painted after a move. Labels follow a moment later, and may cause paints too. */
    private Set<Rectangle> paintedBy(Runnable move) throws Exception {
        painted.clear();
        move.run();
        Tabs.await(false, painted::isEmpty);
        boolean[] later = {false};
        Display.getCurrent().timerExec(200, () -> later[0] = true);
        Tabs.await(true, () -> later[0]);
        return Set.copyOf(painted);
    }
}

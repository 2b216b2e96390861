package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minesweeper.app.perspectives.PlayPerspective;
import minesweeper.session.GameSession;
import minesweeper.session.tabs.board.Watching;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.editor.WithSideView;
import minesweeper.ui.board.tab.BoardTab;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LeakTest {
    private static final int TABS = 200;
    private static final int STATES = 5;

    private final Display display = Display.getCurrent();

    @AfterEach
    void bringBackTheSide() throws CommandException {
        Workbench.execute("minesweeper.resetLayout");
    }

    @Test
    void openingAndClosing200TabsLeavesNoResourceWidgetOrTimer() throws Exception {
        Workbench.window().getWorkbench().showPerspective(PlayPerspective.ID, Workbench.window());
        Workbench.closeOtherLayouts();
        // The side would else be made anew with each kind of tab, and its last making look like a leak.
        Workbench.page().hideView(Workbench.page().findViewReference(WithSideView.HEROES));
        // Icons are made once, for all tabs.
        for (int state = 0; state < STATES; state++) {
            BoardTab tab = openInState(state);
            Tabs.await(false, () -> Workbench.timers().stream().anyMatch(timer -> timer.contains("BoardTab")));
            Tabs.close(tab);
        }
        // The tab that stays open draws its tiles a moment after it is painted.
        awaitPaint(Boards.active(Workbench.page()).orElseThrow().panel());
        Tabs.await(List.of(), Workbench::timers);
        int widgets = controlsIn(Workbench.window().getShell());
        display.setTracking(true);
        try {
            for (int i = 0; i < TABS; i++) {
                Tabs.close(openInState(i % STATES));
            }
            Tabs.await(List.of(), Workbench::timers);
            Tabs.await(List.of(), this::liveResources);
            assertEquals(widgets, controlsIn(Workbench.window().getShell()));
        } finally {
            display.setTracking(false);
        }
    }

    /** Returns a tab that is fresh, running, paused, lost or a playing replay. */
    private static BoardTab openInState(int state) throws Exception {
        BoardTab tab = Tabs.open("*...", "..*.", "*...");
        GameSession session = tab.session().orElseThrow();
        if (state >= 1) {
            session.open(1);
        }
        if (state == 2) {
            session.pause();
        }
        if (state >= 3) {
            session.open(0);
        }
        if (state == 4) {
            tab.show(Watching.of(session.replay().orElseThrow(), ""));
        }
        awaitPaint(tab.panel().cells());
        return tab;
    }

    private static void awaitPaint(Control control) throws Exception {
        boolean[] painted = {false};
        control.addListener(SWT.Paint, event -> painted[0] = true);
        control.redraw();
        Tabs.await(true, () -> painted[0]);
    }

    /** Names where each resource was made that still lives. A colour holds nothing of the system's. */
    private List<String> liveResources() {
        var data = display.getDeviceData();
        return IntStream.range(0, data.objects.length)
                .filter(i -> !(data.objects[i] instanceof Color))
                .mapToObj(i -> Stream.of(data.errors[i].getStackTrace())
                        .skip(3)
                        .limit(6)
                        .toList()
                        .toString())
                .toList();
    }

    private static int controlsIn(Control control) {
        return control instanceof Composite parent
                ? 1
                        + Stream.of(parent.getChildren())
                                .mapToInt(LeakTest::controlsIn)
                                .sum()
                : 1;
    }
}

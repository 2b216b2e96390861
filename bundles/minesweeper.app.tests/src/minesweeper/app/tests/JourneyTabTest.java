package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.Accessible;
import org.eclipse.swt.accessibility.AccessibleEvent;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.ui.IEditorPart;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Getting about on the journey. */
class JourneyTabTest {
    private final List<IStatus> logged = new ArrayList<>();
    private final ILogListener log = (status, plugin) -> logged.add(status);

    @BeforeEach
    void open() throws Exception {
        Workbench.assumeAnalysis();
        Platform.addLogListener(log);
        Workbench.execute("minesweeper.lessons");
        Tabs.await(true, () -> !place().isEmpty());
    }

    @AfterEach
    void close() {
        IEditorPart editor = Workbench.page().getActiveEditor();
        if (editor != null && editor.getSite().getId().equals("minesweeper.editor.lessons")) {
            Workbench.page().closeEditor(editor, false);
        }
        Platform.removeLogListener(log);
        assertEquals(List.of(), logged);
    }

    @Test
    void theMapLeadsAnywhereByKeyboard() throws Exception {
        pressOnMap(SWT.END, SWT.PAGE_DOWN, SWT.ARROW_UP, SWT.CR);
        assertEquals("Stage 77 of 80 · Knight's Castle", place());
        pressOnMap(SWT.PAGE_DOWN, SWT.PAGE_DOWN, SWT.PAGE_DOWN, SWT.PAGE_DOWN, SWT.PAGE_DOWN, SWT.ARROW_UP, SWT.CR);
        assertEquals("Stage 53 of 60 · Expert Peak", place());
        pressOnMap(SWT.HOME, SWT.PAGE_UP, SWT.SPACE);
        assertEquals("Stage 14 of 60 · Pattern Forest", place());
    }

    @Test
    void everyKindOfStageCanBeLeftWhileItsButtonHasTheFocusAndLeavesNothingBehind() throws Exception {
        pressOnMap(SWT.HOME, SWT.CR);
        int controls = Workbench.visible(Control.class, tab()).size();
        for (int stage = 2; stage <= 14; stage++) {
            Workbench.visible(Button.class, tab()).forEach(Button::setFocus);
            choose("Next stage");
            assertTrue(place().startsWith("Stage " + stage + " of"), place());
        }
        pressOnMap(SWT.HOME, SWT.CR);
        assertEquals(controls, Workbench.visible(Control.class, tab()).size());
        // Only the page in sight answers commands, and lesson zero has no hint.
        assertThrows(CommandException.class, () -> Workbench.execute("minesweeper.hint"));
    }

    @Test
    void aScreenReaderHearsEachStageAndHowItStands() throws Exception {
        Accessible map = map().getAccessible();
        var names = (AccessibleListener) ((List<?>) Tabs.hiddenField(map, "accessibleListeners")).get(0);
        AccessibleEvent event = new AccessibleEvent(map);
        event.childID = 10;
        names.getName(event);
        assertEquals("Stage 11: Count your clicks\nNot done yet\nClear the board in 20 clicks or fewer.", event.result);
    }

    private static Control map() {
        choose("Choose a stage on the map");
        return Workbench.visible(Canvas.class, Workbench.window().getShell()).stream()
                .filter(canvas -> canvas.getClass().getSimpleName().equals("JourneyMap"))
                .findFirst()
                .orElseThrow();
    }

    private static void pressOnMap(int... keys) {
        Control map = map();
        for (int key : keys) {
            Event event = new Event();
            event.keyCode = key;
            map.notifyListeners(SWT.KeyDown, event);
        }
        Workbench.settle();
    }

    private static void choose(String toolTip) {
        Workbench.visible(ToolBar.class, tab()).stream()
                .flatMap(tools -> Stream.of(tools.getItems()))
                .filter(item -> toolTip.equals(item.getToolTipText()))
                .findFirst()
                .orElseThrow()
                .notifyListeners(SWT.Selection, new Event());
        Workbench.settle();
    }

    private static String place() {
        String text = Workbench.visible(CLabel.class, tab()).get(0).getText();
        return text == null ? "" : text;
    }

    private static Control tab() {
        return Workbench.visible(Composite.class, Workbench.window().getShell()).stream()
                .filter(control -> control.getClass().getSimpleName().equals("JourneyBar"))
                .findFirst()
                .orElseThrow()
                .getParent();
    }
}

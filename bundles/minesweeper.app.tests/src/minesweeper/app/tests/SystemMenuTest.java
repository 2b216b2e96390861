package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import minesweeper.app.commands.SystemMenu;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.Test;

/** A menu with the ids of macOS's application menu stands in for it. */
class SystemMenuTest {
    private final Shell window = Workbench.window().getShell();
    private final List<String> opened = new ArrayList<>();

    @Test
    void aboutAndPreferencesOpenOurDialogsOneAtATime() {
        Menu menu = new Menu(window);
        MenuItem about = systemItem(menu, SWT.ID_ABOUT);
        MenuItem preferences = systemItem(menu, SWT.ID_PREFERENCES);
        SystemMenu.hook(menu, Workbench.window());

        for (MenuItem item : List.of(about, preferences)) {
            window.getDisplay().asyncExec(() -> closeDialogAfterChoosing(about));
            assertFalse(choose(item).doit);
        }
        menu.dispose();
        assertEquals(List.of("About Minesweeper", "Preferences"), opened);
    }

    /** The system's ids are negative, which {@code setID} refuses. */
    private static MenuItem systemItem(Menu menu, int id) {
        return new MenuItem(menu, SWT.PUSH) {
            @Override
            public int getID() {
                return id;
            }

            @Override
            protected void checkSubclass() {}
        };
    }

    private void closeDialogAfterChoosing(MenuItem item) {
        List<Shell> dialogs =
                Stream.of(window.getShells()).filter(Shell::isVisible).toList();
        if (dialogs.isEmpty()) {
            window.getDisplay().timerExec(20, () -> closeDialogAfterChoosing(item));
        }
        for (Shell dialog : dialogs) {
            choose(item);
            opened.add(dialog.getText());
            dialog.close();
        }
    }

    private static Event choose(MenuItem item) {
        Event event = new Event();
        item.notifyListeners(SWT.Selection, event);
        return event;
    }
}

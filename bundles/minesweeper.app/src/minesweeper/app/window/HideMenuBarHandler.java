package minesweeper.app.window;

import minesweeper.ui.services.Services;
import minesweeper.ui.services.handlers.WindowHandler;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.ui.IWorkbenchWindow;

/** Hides the menu bar, with all else but the board, or brings it back. */
public final class HideMenuBarHandler extends WindowHandler {
    static final String COMMAND = "minesweeper.hideMenuBar";

    @Override
    protected void execute(IWorkbenchWindow window) {
        IPreferenceStore store = Services.of(window).settings().store();
        boolean hide = window.getShell().getMenuBar() != null;
        store.setValue(Settings.HIDE_MENU_BAR, hide);
        if (hide) {
            store.setValue(Settings.BOARD_ONLY, true);
        }
    }
}

package minesweeper.app.look;

import java.util.Optional;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.editor.TabRows;
import minesweeper.ui.board.overlays.MousePath;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.services.widgets.CommandItems;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/** What a right click on a tab offers after the workbench's own entries for closing. */
final class TabMenu {
    private TabMenu() {}

    static void fill(Menu menu, MPart part) {
        IWorkbenchWindow window = PlatformUI.getWorkbench().getWorkbenchWindows()[0];
        // Commands act on the active tab.
        window.getService(EPartService.class).activate(part);
        IWorkbenchPage page = window.getActivePage();
        CommandItems items = new CommandItems(window, menu);
        Optional<BoardTab> board = Boards.active(page).filter(tab -> tab.editor() == page.getActivePart());
        board.ifPresent(tab -> {
            items.addGroup("minesweeper.watch", "minesweeper.race");
            items.addSwitch("minesweeper.mousePath", tab.overlays().isShown(MousePath.ID));
        });
        items.addGroup(
                "minesweeper.newTab", "minesweeper.reopenClosed", "minesweeper.nextTab", "minesweeper.previousTab");
        items.addGroup("minesweeper.resetLayout");
        board.ifPresent(tab -> items.addSwitch("minesweeper.sideBySide", TabRows.areSideBySide(page)));
    }
}

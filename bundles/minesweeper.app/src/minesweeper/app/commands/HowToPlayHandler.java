package minesweeper.app.commands;

import minesweeper.app.help.HowToPlayDialog;
import minesweeper.app.help.RulesInForce;
import minesweeper.session.levels.LevelChoice;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.handlers.WindowHandler;
import org.eclipse.ui.IWorkbenchWindow;

/** Shows the rules. */
public final class HowToPlayHandler extends WindowHandler {
    @Override
    protected void execute(IWorkbenchWindow window) {
        Services services = Services.of(window);
        LevelChoice choice = Boards.active(window.getActivePage())
                .map(tab -> tab.activity().choice())
                .orElseGet(services.levels()::last);
        new HowToPlayDialog(
                        window.getShell(),
                        new RulesInForce(
                                services.settings(),
                                services.levels().current(choice),
                                Boards.shapeInSight(window.getActivePage())))
                .open();
    }
}

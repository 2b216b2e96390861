package minesweeper.ui.records.names;

import java.util.List;
import java.util.Map;
import minesweeper.engine.text.Texts;
import minesweeper.store.database.GameStore;
import minesweeper.store.games.Filter;
import minesweeper.store.games.ImportedPlayer;
import minesweeper.store.games.Order;
import minesweeper.ui.records.TaskDialog;
import minesweeper.ui.records.TaskDialog.Outcome;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.handlers.WindowHandler;
import minesweeper.ui.services.widgets.FittingMessage;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.IWorkbenchWindow;

/** Asks under which names the imported games are the player's own. */
public final class OwnNamesHandler extends WindowHandler {
    private static final Texts TEXTS = Texts.of(OwnNamesHandler.class);

    @Override
    protected void execute(IWorkbenchWindow window) {
        Services.of(window)
                .storage()
                .query(window.getShell())
                .run(GameStore::importedPlayers, players -> ask(window, players));
    }

    private static void ask(IWorkbenchWindow window, List<ImportedPlayer> players) {
        if (players.isEmpty()) {
            FittingMessage.inform(window.getShell(), TEXTS.get("mineTitle"), TEXTS.get("mineNoImports"));
            return;
        }
        OwnNamesDialog dialog = new OwnNamesDialog(window.getShell(), players);
        if (dialog.open() == Window.OK) {
            TaskDialog.run(window, TEXTS.get("mineTitle"), (store, progress) -> {
                for (Map.Entry<String, Boolean> answer : dialog.answers().entrySet()) {
                    Filter games = Filter.ALL.imported(true).named(answer.getKey());
                    store.claim(store.ids(games, Order.ID), answer.getValue(), progress);
                }
                return Outcome.SILENT;
            });
        }
    }
}

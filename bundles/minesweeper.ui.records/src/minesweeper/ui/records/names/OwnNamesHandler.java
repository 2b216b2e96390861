package minesweeper.ui.records.names;

import minesweeper.engine.text.Texts;
import minesweeper.store.names.NameTicks;
import minesweeper.store.names.OwnNames;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.handlers.WindowHandler;
import minesweeper.ui.services.settings.Settings;
import minesweeper.ui.services.widgets.FittingMessage;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.IWorkbenchWindow;

/** Asks under which names the imported games are the player's own. */
public final class OwnNamesHandler extends WindowHandler {
    private static final Texts TEXTS = Texts.of(OwnNamesHandler.class);

    @Override
    protected void execute(IWorkbenchWindow window) {
        ask(window, false);
    }

    /** Asks only of the names that have no answer yet. It opens a dialog, so it must follow a click of the player's. */
    public static void askOfOpenNames(IWorkbenchWindow window) {
        ask(window, true);
    }

    private static void ask(IWorkbenchWindow window, boolean openOnly) {
        Services services = Services.of(window);
        String nameHere = services.settings().store().getString(Settings.PLAYER);
        services.storage()
                .query(window.getShell())
                .run(store -> new NameTicks(OwnNames.of(store), nameHere, openOnly), ticks -> {
                    if (ticks.groups().isEmpty()) {
                        if (!openOnly) {
                            FittingMessage.inform(
                                    window.getShell(), TEXTS.get("mineTitle"), TEXTS.get("mineNoImports"));
                        }
                    } else if (new OwnNamesDialog(window.getShell(), ticks).open() == Window.OK) {
                        services.storage().change(store -> OwnNames.answer(store, ticks.answers()));
                    }
                });
    }
}
